"""Our scripts, styles and data: publishing them, and the tags that a page needs for them.

They stand in a folder named by their hash, so no page ever runs the files of two builds.
"""

import json
import re
from collections.abc import Collection, Iterable, Mapping
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from rcssmin import cssmin
from rjsmin import jsmin

from nonosite.bundle.js_needs import Scripts
from nonosite.i18n.messages import Locale
from nonosite.markup.addresses import Addresses
from nonosite.markup.icons import icon_path
from nonosite.markup.page import PageContext

WEB = Path(__file__).parents[1] / "web"
FOLDER = "assets/nono"

_NOTICE = Path(__file__).parents[1] / "puzzles" / "catalogue" / "NOTICE.txt"
_ELEMENT = re.compile(r"<(nono-[a-z]+)[\s>]")
# The style sheets that come with a module. An element also gets the one of its own name.
_STYLES = {
    "grid/view.js": ["grid"],
    "board/win.js": ["win"],
    "explain/explain.js": ["explain"],
    "explain/working.js": ["working"],
    "progress/figures.js": ["record"],
    "progress/transfer-buttons.js": ["record"],
    "progress/tiles.js": ["tiles"],
    "board/pause.js": ["pause"],
    "python/notice.js": ["python"],
    "strip/figure.js": ["strip"],
    "strip/input.js": ["strip-input"],
}
_BLOCK_STYLES = ["strip", "explain", "working", "grid", "figures"]


class Assets:
    def __init__(
        self,
        locales: Collection[Locale],
        addresses: Addresses,
        data: Mapping[str, Any],
        runtime: Mapping[str, Path],
    ) -> None:
        self._addresses = addresses
        self._runtime = runtime
        self._scripts = Scripts(_read(WEB / "js", "*.js"))
        self._styles = _read(WEB / "css", "*.css")
        self._files = {f"js/{path}": jsmin(text) for path, text in self._scripts.sources.items()}
        self._files |= {f"data/{name}.json": _json(value) for name, value in data.items()}
        linked = self._scripts.page_names()
        self._site = {
            "pages": {name: addresses.pages[name] for name in linked if name in addresses.pages},
            "lessons": addresses.lessons,
            "offers": {locale.code: _offer(locale) for locale in locales},
            "python": {name: path.stat().st_size for name, path in runtime.items()},
            "pictureSizes": [n.partition("-")[2] for n in data if n.startswith("pictures-")],
        }
        messages = [locale.messages for locale in locales]
        self.folder = (
            f"{FOLDER}/{_hash([self._files, self._styles, self._site, messages, addresses.pages])}"
        )
        self._needs = cache(self._prepare)

    def tags(self, html: str, page: PageContext, styles: list[str], scripts: list[str]) -> str:
        """The tags for the elements in `html`, with the named styles and scripts besides."""
        elements = [f"elements/{element}.js" for element in sorted(set(_ELEMENT.findall(html)))]
        entries = tuple(path for path in elements + scripts if path in self._scripts.sources)
        has_blocks = 'class="nono-block"' in html
        if not (entries or styles or has_blocks):
            return ""
        folder = page.relative(f"{self.folder}/")
        needs = self._needs(page.locale, entries, has_blocks, tuple(styles))
        return "".join(tag.format(folder + path) for tag, path in needs)

    def write(self, site_dir: Path) -> None:
        """Call this after `tags`, which makes the files that pages turn out to need."""
        files = {f"{self.folder}/{path}": text.encode() for path, text in self._files.items()}
        files |= {f"{FOLDER}/python/{n}": path.read_bytes() for n, path in self._runtime.items()}
        files |= {f"{FOLDER}/app/{icon.name}": icon.read_bytes() for icon in WEB.glob("app/*")}
        files[f"{FOLDER}/pictures-notice.txt"] = _NOTICE.read_bytes()
        for path, content in files.items():
            (site_dir / path).parent.mkdir(parents=True, exist_ok=True)
            (site_dir / path).write_bytes(content)

    def _prepare(
        self, locale: Locale, entries: tuple[str, ...], has_blocks: bool, styles: tuple[str, ...]
    ) -> list[tuple[str, str]]:
        """Each tag, with the file that it loads."""
        modules = self._scripts.imported_by(entries, late=True)
        shared = [name for module, names in _STYLES.items() if module in modules for name in names]
        own = [Path(module).stem for module in sorted(modules) if module.startswith("elements/")]
        sheet = self._sheet(["base", *_BLOCK_STYLES * has_blocks, *shared, *own, *styles])
        needs = [('<link rel="stylesheet" href="{}">', sheet)]
        if entries:
            run = [self._site_module(locale, modules), *(f"js/{entry}" for entry in entries)]
            needs += [('<script type="module" src="{}"></script>', path) for path in run]
        # Listed here, they load side by side and not one level of imports after another.
        for module in self._scripts.imported_by(entries)[len(entries) :]:
            needs.append(('<link rel="modulepreload" href="{}">', f"js/{module}"))
        return needs

    def _sheet(self, names: Iterable[str]) -> str:
        """One style sheet made of the named ones, since each would hold up the first paint."""
        text = cssmin("".join(self._styles.get(f"{name}.css", "") for name in dict.fromkeys(names)))
        return self._add(f"css/{_hash(text)}.css", text)

    def _site_module(self, locale: Locale, modules: list[str]) -> str:
        """What `site.js` is told, with just the messages and icons of these modules."""
        areas = tuple(f"{area}." for area in self._scripts.message_areas(modules))
        site = self._site | {
            "language": locale.code,
            "formats": locale.formats,
            "prefix": self._addresses.prefix(locale.code),
            "messages": {key: m for key, m in locale.messages.items() if key.startswith(areas)},
            "icons": {name: icon_path(name) for name in self._scripts.icons(modules)},
        }
        text = f'import{{configure}}from"../js/lib/site.js";configure({_json(site)});'
        return self._add(f"site/{locale.code}.{_hash(text)}.js", text)

    def _add(self, path: str, text: str) -> str:
        self._files[path] = text
        return path


def _offer(locale: Locale) -> dict[str, str]:
    return {key: locale.t(f"language.{key}") for key in ("text", "accept", "decline")}


def _read(folder: Path, pattern: str) -> dict[str, str]:
    return {
        path.relative_to(folder).as_posix(): path.read_text("utf-8")
        for path in sorted(folder.rglob(pattern))
    }


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _hash(value: object) -> str:
    return sha256(_json(value).encode()).hexdigest()[:12]
