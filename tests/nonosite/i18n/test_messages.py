import re
from datetime import date

import pytest
import yaml

from nonosite.bundle.modules import WEB
from nonosite.errors import SiteError
from nonosite.i18n.messages import (
    BUILT_IN,
    built_in_languages,
    load_locale,
    placeholders,
    read_messages,
)
from nonosite.starter.whole_site import whole_site
from sites import REPOSITORY

ENGLISH = read_messages(BUILT_IN / "en")


def test_there_are_seven_languages():
    assert built_in_languages() == ["de", "en", "es", "fr", "it", "nl", "pt"]


@pytest.mark.parametrize("code", built_in_languages())
def test_no_message_or_placeholder_is_missing(code):
    messages = read_messages(BUILT_IN / code)
    assert messages.keys() == ENGLISH.keys()
    for key, english in ENGLISH.items():
        assert placeholders(messages[key]) == placeholders(english), key
        assert messages[key], key
        if isinstance(english, dict) and isinstance(messages[key], dict):
            assert placeholders(messages[key]["other"]) == placeholders(english["other"]), key


def test_every_message_that_a_script_names_exists():
    scripts = "".join(path.read_text("utf-8") for path in WEB.rglob("*.js"))
    named = set(re.findall(r'\bt\(\s*"([\w.-]+)"', scripts))
    assert len(named) > 100
    assert named - ENGLISH.keys() == set()


def test_every_title_in_the_navigation_is_a_message():
    def titles(items):
        for item in items:
            ((title, target),) = item.items()
            yield f"nav.{title}"
            yield from titles(target) if isinstance(target, list) else ()

    nav = yaml.safe_load((REPOSITORY / "mkdocs.yml").read_text("utf-8"))["nav"]
    nav += yaml.safe_load(whole_site()["mkdocs.yml"])["nav"]
    assert set(titles(nav)) == {key for key in ENGLISH if key.startswith("nav.")}


def test_plurals_numbers_and_dates_follow_the_language():
    english, french, german = map(load_locale, ["en", "fr", "de"])
    key = "board.made.filled"
    assert english.t(key, count=0) == "Filled 0 squares"
    assert french.t(key, count=0) == french.messages[key]["one"].format(count=0)
    assert german.number(1234567) == "1.234.567"
    assert german.date(date(2026, 12, 25)) == "Freitag, 25. Dezember 2026"


def own_locale(tmp_path, content, code="fr"):
    (tmp_path / code).mkdir()
    (tmp_path / code / "board.yml").write_bytes(content)
    return load_locale(code, tmp_path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_sites_own_message_wins_and_the_rest_stay(tmp_path, encoding):
    locale = own_locale(tmp_path, "tool:\r\n  hint: Idée\r\n  why: no\r\n".encode(encoding))
    assert (locale.t("board.tool.hint"), locale.t("board.tool.why")) == ("Idée", "no")
    assert locale.t("board.tool.fill") == load_locale("fr").t("board.tool.fill")


def test_a_new_language_has_its_own_plural_forms(tmp_path):
    polish = own_locale(tmp_path, b"made: {filled: {one: a, few: b, many: c, other: d}}", "pl")
    assert [polish.t("board.made.filled", count=count) for count in (1, 3, 5)] == ["a", "b", "c"]
    assert polish.t("board.tool.hint") == "Hint"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"tool: {hnt: x}", "no message 'tool.hnt'; did you mean 'board.tool.hint'"),
        (b"grid: '{widht}'", "grid has no placeholder {widht}"),
        (b"time: {one: a, other: b}", "cannot have plural forms"),
        (b"time:", "time is empty"),
        (b"time: [a]", "must be text"),
        (b"time: a\nundone: b: c", "board.yml:2:"),
        ("time: Durée".encode("cp1252"), "save it as UTF-8"),
    ],
)
def test_a_faulty_message_is_named(tmp_path, content, cause):
    with pytest.raises(SiteError, match=re.escape(cause)):
        own_locale(tmp_path, content)
