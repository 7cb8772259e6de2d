import pytest

from nonosite.bundle.js_needs import needs_of
from nonosite.errors import SiteError

IMPORTS = """\
import { icon } from "../lib/dom.js";
import { has, t as say } from "../lib/i18n.js";
import { link } from '../lib/site.js';
"""


def needs(source):
    return needs_of("board/a.js", IMPORTS + source)


@pytest.mark.parametrize(
    "source",
    [
        'import("./b.js").then(run);',
        "const b = await import(\n  './b.js'\n);",
        'Promise.all([import(/* soon */ "../board/b.js")]);',
    ],
)
def test_an_import_is_found_however_it_is_written(source):
    assert list(needs(source).late_imports.values()) == ["board/b.js"]


def test_comments_strings_and_other_functions_ask_for_nothing():
    found = needs('/** @type {import("./b.js").B} */ f(\'icon("a")\'); b.icon("c"); t("d.e");')
    assert not (found.late_imports or found.icons or found.messages)


def test_a_module_that_is_passed_on_is_imported():
    assert needs('export { b } from "./b.js"; import "./c.js";').imports[3:] == (
        "board/b.js",
        "board/c.js",
    )


def test_a_function_s_own_module_may_ask_for_something_too():
    assert needs_of("lib/site.js", 'link("daily"); link(name);').pages == {"daily"}


def test_every_branch_of_a_choice_is_needed():
    found = needs('icon(on ? "a" : (off ? "b" : `c`)); link(isPast("x") ? "archive" : "play");')
    assert (found.icons, found.pages) == ({"a", "b", "c"}, {"archive", "play"})


@pytest.mark.parametrize(
    ("source", "pattern"),
    [
        ('say("win.share", { a: "b.c" })', "win.share"),
        ("has(`board.flag.${name}.text`)", "board.flag.*"),
        ("say(`${area}.title`)", "*"),
        ('say("win." + name)', "*"),
        ("say(key)", "*"),
        ("keys.map(say)", "*"),
        ('run({ say }, "a.b")', "*"),
    ],
)
def test_a_message_that_cannot_be_told_could_be_any(source, pattern):
    assert needs(source).messages == {pattern}


@pytest.mark.parametrize(
    "source",
    [
        "icon(name)",
        "icon(`arrow-${way}`)",
        "names.map(icon)",
        "import(`./${name}.js`)",
        'import(on ? "./b.js" : "./c.js")',
        'import * as dom from "../lib/dom.js";',
        'export { icon } from "../lib/dom.js";',
        "const = 1;",
    ],
)
def test_what_cannot_be_shipped_for_sure_is_refused_with_its_line(source):
    with pytest.raises(SiteError, match=r"^board/a\.js:4: "):
        needs(source)
