"""Strokes, by mouse, finger, pen and key. Python is kept away: none of this may need it."""

import pytest
from playwright.sync_api import expect

from nonocore import Puzzle
from playing import (
    act,
    bubble,
    centre,
    change_setting,
    drag,
    fingers,
    marks,
    open_board,
    open_puzzle,
    reason_shown,
    square,
    without_python,
)

BLANK = ["?" * 10] * 10


def test_a_finger_paints_on_the_board_and_scrolls_beside_it(phone):
    touch = fingers(phone)
    touch("Start", centre(phone, 8, 4))
    for row in range(7, 0, -1):
        touch("Move", centre(phone, row, 4))
    touch("End")
    assert [row[4] for row in marks(phone)] == list("?########?")
    assert phone.evaluate("scrollY") == 0

    touch("Start", (180, 700))
    for y in range(680, 500, -20):
        touch("Move", (180, y))
    touch("End")
    phone.wait_for_function("scrollY > 0")


def test_a_tap_fills_and_a_second_erases(phone):
    square(phone, 2, 2).tap()
    assert marks(phone)[2] == "??#???????"
    square(phone, 2, 2).tap()
    assert marks(phone) == BLANK


def test_a_finger_that_rolls_as_it_lands_neither_locks_nor_spreads(phone):
    touch = fingers(phone)
    x, y = centre(phone, 3, 1)
    edge = square(phone, 3, 1).bounding_box()["height"] / 2 - 2
    for swipe in ([], [centre(phone, 3, 6)]):
        touch("Start", (x, y + edge))
        for point in ((x + 3, y + edge + 5), *swipe):
            touch("Move", point)
        touch("End")
        assert marks(phone)[3:5] == ["?######???" if swipe else "?#????????", "?" * 10]
        act(phone, "undo")


def test_a_full_board_that_is_wrong_says_so(page, site):
    open_puzzle(without_python(page), site, Puzzle.from_picture(["##."]))
    drag(page, (0, 0), (0, 2))
    expect(page.locator(".nono-warnings")).to_contain_text("do not match their clues")


def test_a_pen_draws(board):
    session = board.context.new_cdp_session(board)
    for kind, col, buttons in (("Pressed", 0, 1), ("Moved", 3, 1), ("Released", 3, 0)):
        x, y = centre(board, 0, col)
        pen = {"pointerType": "pen", "button": "left", "buttons": buttons, "clickCount": 1}
        session.send("Input.dispatchMouseEvent", {"type": f"mouse{kind}", "x": x, "y": y, **pen})
    assert marks(board)[0] == "####??????"


def test_a_drag_keeps_to_the_line_it_starts_along(board):
    drag(board, (2, 1), (2, 2), (6, 4))
    assert marks(board) == [*BLANK[:2], "?####?????", *BLANK[3:]]


def test_one_fast_move_leaves_no_holes(board):
    drag(board, (0, 0), (0, 9))
    assert marks(board)[0] == "#" * 10


def test_the_first_square_decides_the_stroke(board):
    drag(board, (0, 3), (0, 4), button="right")
    drag(board, (0, 0), (0, 7))
    assert marks(board)[0] == "###..###??"
    drag(board, (0, 1), (0, 6))
    assert marks(board)[0] == "#??..??#??"
    drag(board, (0, 3), (0, 9), button="right")
    assert marks(board)[0] == "#??????#??"


@pytest.mark.parametrize("interruption", ["second finger", "cancel"])
def test_an_interrupted_stroke_is_dropped(phone, interruption):
    touch = fingers(phone)
    touch("Start", centre(phone, 1, 1))
    touch("Move", centre(phone, 1, 5))
    expect(square(phone, 1, 5)).to_have_attribute("data-mark", "filled")
    if interruption == "cancel":
        touch("Cancel")
    else:
        touch("Start", centre(phone, 1, 5), centre(phone, 7, 7))
        touch("End")
    assert marks(phone) == BLANK


def test_releasing_outside_the_window_ends_the_stroke(board):
    drag(board, (3, 4), (3, 3), release=False)
    board.mouse.move(-40, -40)
    board.mouse.up()
    board.mouse.move(*centre(board, 3, 9))
    assert marks(board)[3] == "#####?????"


@pytest.mark.parametrize("modifier", ["Control", "Meta"])
def test_a_stroke_is_one_undo_and_so_is_a_restart(board, modifier):
    drag(board, (0, 0), (0, 4))
    first = marks(board)
    drag(board, (2, 0), (6, 0))
    both = marks(board)
    board.keyboard.press(f"{modifier}+z")
    assert marks(board) == first
    board.keyboard.press(f"{modifier}+Shift+z")
    assert marks(board) == both
    act(board, "settings")
    act(board, "restart")
    assert marks(board) == BLANK
    act(board, "undo")
    assert marks(board) == both


def test_the_tool_switch_is_under_the_thumb(phone):
    box = phone.locator("[data-action=cross]").bounding_box()
    assert 740 / 2 < box["y"] < 740 - box["height"]
    assert min(box["width"], box["height"]) >= 44
    phone.tap("[data-action=cross]")
    square(phone, 0, 0).tap()
    assert marks(phone)[0][0] == "."


def test_right_click_crosses_without_a_menu_and_x_switches_the_tool(board):
    board.evaluate("addEventListener('contextmenu', (e) => { window.menu = !e.defaultPrevented })")
    square(board, 0, 0).click(button="right")
    assert board.evaluate("window.menu") is False
    board.keyboard.press("x")
    square(board, 0, 1).click()
    board.keyboard.press("x")
    square(board, 0, 2).click()
    assert marks(board)[0] == "..#???????"


@pytest.mark.parametrize(("start", "end"), [((5, 1), (5, 6)), ((0, 9), (0, 4)), ((1, 0), (6, 0))])
def test_the_length_shows_away_from_the_finger(board, start, end):
    drag(board, start, end, release=False)
    expect(board.locator(".nono-overlay")).to_have_attribute("data-says", "6")
    box, (x, y) = bubble(board), centre(board, *end)
    assert max(y - box["bottom"], box["left"] - x, x - box["right"]) > 40
    assert box["bottom"] - box["top"] > 32
    board.mouse.up()
    assert bubble(board) is None


@pytest.mark.parametrize(
    ("end", "wander", "side"), [((5, 4), (7, 6), "top"), ((7, 1), (9, 3), "left")]
)
def test_the_length_keeps_level_with_its_line_when_the_hand_wanders(board, end, wander, side):
    board.wait_for_selector(".nono-overlay")
    drag(board, (5, 1), end, release=False)
    before = bubble(board)
    board.mouse.move(*centre(board, *wander))
    assert bubble(board) != before and bubble(board)[side] == before[side]


def test_an_undo_in_the_frame_of_a_stroke_leaves_its_clues_right(board):
    board.evaluate(
        """() => addEventListener("pointerup", () => {
          document.querySelector("[data-action=undo]").click();
        })"""
    )
    drag(board, (4, 0), (4, 9))
    board.wait_for_timeout(200)
    assert marks(board)[4] == "?" * 10
    expect(board.locator("[data-broken], [data-done]")).to_have_count(0)


def test_the_keyboard_plays_a_whole_game_from_one_tab_stop(page, site):
    open_puzzle(without_python(page), site, Puzzle.from_picture(["###", "#..", "#.."]))
    expect(page.locator("[role=gridcell][tabindex='0']")).to_have_count(1)
    page.focus("[data-action=settings]")
    page.keyboard.press("Tab")
    page.keyboard.down("Space")
    page.keyboard.press("End")
    page.keyboard.up("Space")
    for key in ("ArrowDown", "Shift+Space"):
        page.keyboard.press(key)
    expect(page.locator(":focus")).to_have_accessible_name(
        "Row 2, column 3, crossed out. Row clue 1. Column clue 1."
    )
    for key in ("Home", "Enter", "ArrowDown", "Space"):
        page.keyboard.press(key)
    assert marks(page) == ["###", "#?.", "#??"]
    expect(page.locator(".nono-panel[aria-live=polite]")).to_contain_text("Solved!")


def test_a_screen_reader_can_activate_a_square(board):
    square(board, 1, 1).evaluate("(square) => square.click()")
    assert marks(board)[1] == "?#????????"


def test_the_themes_keys_and_the_games_keep_apart(page, site):
    without_python(page).goto(site.url("learn/rules/"))
    page.locator("nono-board [role=gridcell][tabindex='0']").last.focus()
    for key in "np,.fs/":
        page.keyboard.press(key)
    expect(page.locator("nono-board [role=gridcell]:focus")).to_have_count(1)
    assert page.url == site.url("learn/rules/")
    page.get_by_role("textbox", name="Search").press_sequentially("xh")
    expect(page.get_by_role("textbox", name="Search")).to_have_value("xh")
    expect(page.locator("nono-board [data-action=cross][aria-pressed=true]")).to_have_count(0)


def test_finished_lines_are_crossed_out_only_on_request(board):
    drag(board, (0, 4), (0, 5))
    assert marks(board)[0] == "????##????"
    change_setting(board, "Cross out the rest of a finished line")
    board.reload()
    drag(board, (1, 3), (1, 6))
    assert marks(board)[1] == "...####..."
    act(board, "undo")
    assert marks(board)[1] == "?" * 10


STYLED_MARKS = """() => {
  const selectors = (rules) => [...rules].flatMap((rule) =>
    rule.media?.length && !matchMedia(rule.media.mediaText).matches
      ? []
      : [rule.selectorText ?? "", ...selectors(rule.cssRules ?? [])]);
  return selectors(document.styleSheets).filter((selector) => selector.includes("[data-mark"));
}"""


def test_no_style_makes_a_stroke_restyle_its_squares(page, site):
    open_board(without_python(page), site.url("daily/2026-12-25/"))
    reason_shown(page)
    assert page.evaluate(STYLED_MARKS) == []
    page.emulate_media(media="print")
    assert page.evaluate(STYLED_MARKS)
