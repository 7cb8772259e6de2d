"""Messages by language, from `locales/CODE/AREA.yml`. `lib/i18n.js` is the page's twin."""

import re
from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from functools import lru_cache
from pathlib import Path
from typing import Any

import babel
import yaml
from babel.dates import format_date
from babel.lists import format_list
from babel.numbers import format_decimal

from nonosite.errors import SiteError, did_you_mean

Message = str | dict[str, str]

BUILT_IN = Path(__file__).parent / "locales"
FALLBACK = "en"

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}
# Every scalar stays text, so `no` and `on` are words. The C loader is several times faster.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Locale:
    def __init__(self, code: str, messages: Mapping[str, Message]) -> None:
        self.code = code
        self.messages = messages
        self.formats = self.t("language.formats")
        try:
            self._babel = babel.Locale.parse(self.formats, sep="-")
        except (ValueError, babel.UnknownLocaleError):
            raise SiteError(
                f"language {code}: {self.formats!r} is not a known locale; "
                "set `formats` in its language.yml to one, such as pt-PT"
            ) from None

    def t(self, key: str, /, **values: Any) -> str:
        """The message as plain text. `count` also chooses the plural form."""
        message = self.messages[key]
        if not isinstance(message, str):
            message = message.get(self._babel.plural_form(values["count"]), message["other"])
        return _PLACEHOLDER.sub(lambda match: self._text(values[match[1]]), message)

    def _text(self, value: object) -> str:
        return self.number(value) if isinstance(value, int | float) else str(value)

    def number(self, number: float) -> str:
        return _formatted(number, self._babel)

    def list(self, items: Iterable[str]) -> str:
        return format_list([*items], locale=self._babel)

    def date(self, day: date) -> str:
        return _in_full(day, self._babel)

    def name_of(self, language: str) -> str:
        return str(self._babel.languages.get(language, language))

    def optional(self, area: str, name: str) -> str | None:
        """A message that a language may lack: a navigation title, or a picture's name."""
        message = self.messages.get(f"{area}.{name}")
        return message if isinstance(message, str) else None


# A dated page gives its day twice or more.
@lru_cache(maxsize=8)
def _in_full(day: date, locale: babel.Locale) -> str:
    return format_date(day, "full", locale=locale)


# The figures of the lessons number thousands of squares, and Babel is slow.
@lru_cache(maxsize=4096)
def _formatted(number: float, locale: babel.Locale) -> str:
    return format_decimal(number, locale=locale)


def load_locale(code: str = FALLBACK, own_folder: Path | None = None) -> Locale:
    """A language's messages: the site's own, over the built-in ones, over English."""
    english = read_messages(BUILT_IN / FALLBACK)
    folders = [
        root / code for root in (BUILT_IN, own_folder) if root and code and (root / code).is_dir()
    ]
    if not folders:
        raise SiteError(
            f"there are no messages for the language {code!r}; the built-in ones are "
            f"{', '.join(built_in_languages())}, and the option `locales` adds more"
        )
    messages = english | {"language.formats": code, "language.name": code}
    for folder in folders:
        own = read_messages(folder)
        for key, message in own.items():
            _check(key, message, english, folder)
        messages |= own
    return Locale(code, messages)


def built_in_languages() -> list[str]:
    return sorted(folder.name for folder in BUILT_IN.iterdir() if folder.is_dir())


def read_messages(folder: Path) -> dict[str, Message]:
    messages: dict[str, Message] = {}
    for path in sorted(folder.glob("*.yml")):
        messages |= _parse(path, path.read_bytes())
    return messages


def placeholders(message: Message) -> set[str]:
    forms = [message] if isinstance(message, str) else message.values()
    return {name for form in forms for name in _PLACEHOLDER.findall(form)}


@lru_cache(maxsize=256)
def _parse(path: Path, content: bytes) -> dict[str, Message]:
    try:
        tree = yaml.load(content, _LOADER) or {}
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise SiteError(f"{path}:{line}: {error.problem}") from None
    except yaml.YAMLError:
        raise SiteError(f"{path}: this is not UTF-8 text; save it as UTF-8") from None
    return dict(_flatten(path, path.stem, tree))


def _flatten(path: Path, key: str, tree: object) -> Iterator[tuple[str, Message]]:
    if isinstance(tree, str):
        yield key, tree
    elif not isinstance(tree, dict):
        raise SiteError(f"{path}: {key} must be text; put it in quotes")
    elif "other" in tree and tree.keys() <= _PLURAL_FORMS:
        if not all(isinstance(form, str) for form in tree.values()):
            raise SiteError(f"{path}: each plural form of {key} must be text; put it in quotes")
        yield key, tree
    else:
        for name, branch in tree.items():
            yield from _flatten(path, f"{key}.{name}", branch)


def _check(key: str, message: Message, english: Mapping[str, Message], folder: Path) -> None:
    area, _, name = key.partition(".")
    path = folder / f"{area}.yml"
    if not message:
        raise SiteError(f"{path}: {name} is empty; write its text, or take the line out")
    if area in ("nav", "pictures"):
        return
    if key not in english:
        raise SiteError(f"{path}: there is no message {name!r}{did_you_mean(key, english)}")
    allowed = placeholders(english[key])
    if not isinstance(english[key], str):
        allowed.add("count")
    if not isinstance(message, str) and "count" not in allowed:
        raise SiteError(f"{path}: {name} has no count, so it cannot have plural forms")
    if unknown := placeholders(message) - allowed:
        raise SiteError(f"{path}: {name} has no placeholder {{{min(unknown)}}}")
