"""`nono line` and the `nono-line` block."""

import pytest
from click.testing import CliRunner

from nonosite.cli import main
from nonosite.errors import SiteError
from nonosite.i18n.messages import load_locale
from nonosite.markup import blocks
from nonosite.markup.addresses import Addresses
from nonosite.markup.page import PageContext


def nono_line(*arguments):
    return CliRunner().invoke(main, ["line", *arguments])


def block(*lines):
    markdown, found = blocks.extract("\n".join(["```nono-line", *lines, "```"]), "page.md")
    page = PageContext(load_locale(), "learn/x/", Addresses({"tools/line": "tools/line/"}))
    return blocks.fill(markdown, found, page)


def test_the_command_prints_the_whole_report():
    assert nono_line("4 3", "9").output.splitlines() == [
        "5 new squares are certain",
        "  ?###??##?",
        "   ^^^  ^^",
        "Fill squares 2–4, 7 and 8.",
        "3 placements, 5 newly filled, 0 newly empty",
        "",
        "The arithmetic",
        "Runs of 4 + 3, plus 1 gap, need 8 squares.",
        "The slack is 9 − 8 = 1.",
        "Run 1 gives 4 − 1 = 3 filled squares: 2–4.",
        "Run 2 gives 3 − 1 = 2 filled squares: 7 and 8.",
        "",
        "The placements",
        "The answer used all 3 placements. A square is certain when it is the same in every one.",
        "  ####.###.",
        "  ####..###",
        "  .####.###",
    ]


def test_marks_can_stand_for_the_length_and_the_lists():
    by_marks = nono_line("1,2", ".#??#").output
    assert "  .#.##\n" in by_marks
    assert by_marks == nono_line("1,2", "5", "--filled", "2,5", "--empty", "1").output


def test_the_command_takes_colour():
    listed = nono_line("2a,3b,1b", "9", "--filled", "3a").output
    assert listed == nono_line("2a 3b 1b", "??a??????").output
    assert "  .?a?bb???\n" in listed
    assert "Fill squares 5 and 6 with colour b." in listed
    assert "Runs of 2 + 3 + 1, plus 1 gap, need 7 squares." in listed


def test_the_command_turns_pages():
    assert "every one.\n  .....##.##\nPage 3 of 3." in nono_line("2,2", "10", "--page", "3").output


def test_nothing_fitting_is_an_answer():
    result = nono_line("2,2", "4")
    assert result.exit_code == 0
    assert "The clue needs 5 squares and the line has 4." in result.output


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["x", "5"], "CLUE: 'x' is not a whole number"),
        (["3", "101"], "LENGTH: a line must have 1 to 100 squares, not 101"),
        (["3", "??x"], "LENGTH: square 3 is 'x'"),
        (["3", "5", "--filled", "6"], "--filled: there is no square 6 in a line of 5"),
        (["3", "#????", "--empty", "1"], "--empty: square 1 cannot be both filled and empty"),
        (["2,2", "10", "--page", "4"], "--page: the pages go from 1 to 3"),
    ],
)
def test_bad_input_exits_2_naming_the_argument(arguments, message):
    result = nono_line(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_a_block_is_answered_at_build_time_and_links_to_the_tool():
    html = block("clue: 1 2", "marks: ?#??#")
    assert 'data-count="1" data-line=".#.##"' in html
    assert "Mark squares 1 and 3 empty." in html
    assert 'href="../../tools/line/?clue=1,2&amp;length=5&amp;filled=2,5"' in html


@pytest.mark.parametrize(
    ("keys", "unfolded"), [((), 0), (("placements: true",), 1), (("tool: true",), 2)]
)
def test_a_block_is_folded_unless_asked(keys, unfolded):
    assert block("clue: 3", "length: 5", *keys).count("<details open>") == unfolded


def test_a_clue_that_the_page_would_refuse_stops_the_build():
    with pytest.raises(SiteError, match=r"page\.md:2: clue: a run can have at most 100"):
        block("clue: 101", "length: 5")


def test_a_block_in_colour_names_the_colours_of_its_palette():
    html = block("clue: 2a 1b", "marks: ?a??", "palette: #008080, #ffd700")
    assert "?clue=2a,1b&amp;length=4&amp;filled=2a" in html
    assert "1 filled (teal)" in html
    assert 'data-palette="#008080 #ffd700 ' in html
