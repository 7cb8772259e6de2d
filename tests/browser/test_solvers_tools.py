"""Pencil, ticks, measuring, the long press and the flag on a broken line. None needs Python."""

import time

import pytest
from playwright.sync_api import expect

from nonocore import Puzzle
from playing import (
    PHONE,
    TINY,
    act,
    centre,
    drag,
    fingers,
    looks,
    marks,
    open_puzzle,
    square,
    without_python,
)

ACROSS, DOWN = "↔\ufe0e", "↕\ufe0e"


def number(page, row, at):
    return page.get_by_role("rowheader").nth(row).locator("span").nth(at)


def test_pencil_marks_count_for_nothing_until_they_are_kept(page, site):
    open_puzzle(without_python(page), site, TINY)
    pencilled = page.locator("[data-pencil=filled][data-mark=unknown]")
    expect(page.locator("[data-action=keep-pencil]")).to_be_hidden()
    act(page, "pencil")
    drag(page, (0, 0), (0, 2))
    square(page, 1, 0).click()
    page.reload()
    expect(pencilled).to_have_count(4)
    expect(square(page, 1, 0)).to_have_attribute("data-pencil", "filled")
    assert "filled in pencil" in square(page, 1, 0).get_attribute("aria-label")
    expect(page.locator("[data-done], [data-broken], [data-solved]")).to_have_count(0)

    for action, count in (("undo", 3), ("redo", 4), ("drop-pencil", 0), ("undo", 4)):
        act(page, action)
        expect(pencilled).to_have_count(count)
    act(page, "keep-pencil")
    expect(page.locator("nono-board")).to_have_attribute("data-solved", "")


def test_a_tap_ticks_a_number_off_and_another_restores_it(phone):
    ticked = phone.locator(".nono-grid [data-ticked]")
    number(phone, 6, 0).tap()
    phone.reload()
    expect(ticked).to_have_text(["2"])
    assert "Row clue 2 ticked off, 1, 1." in square(phone, 6, 0).get_attribute("aria-label")
    number(phone, 6, 0).tap()
    expect(ticked).to_have_count(0)
    act(phone, "undo")
    expect(ticked).to_have_count(1)


def test_the_keyboard_ticks_measures_and_pencils(board):
    square(board, 0, 0).focus()
    for key in ("PageDown", "ArrowDown", "r"):
        board.keyboard.press(key)
    expect(board.get_by_role("checkbox", name="2")).to_be_focused()
    for key in ("ArrowRight", "Space"):
        board.keyboard.press(key)
    expect(board.get_by_role("checkbox", name="1")).to_be_checked()
    for key in ("Escape", "Space", "ArrowRight", "m"):
        board.keyboard.press(key)
    expect(board.locator(".nono-announcer")).to_have_text("blank: 9 across, 10 down")
    for key in ("d", "Shift+Space"):
        board.keyboard.press(key)
    expect(square(board, 6, 1)).to_have_attribute("data-pencil", "empty")
    expect(number(board, 6, 1)).to_have_attribute("data-ticked", "")


def test_a_long_press_makes_the_other_mark_and_may_go_on_as_a_stroke(phone):
    touch = fingers(phone)
    touch("Start", centre(phone, 0, 0))
    expect(square(phone, 0, 0)).to_have_attribute("data-mark", "empty")
    touch("Move", centre(phone, 0, 3))
    touch("End")
    assert marks(phone)[0] == "....??????"


@pytest.mark.parametrize(("last", "row"), [(0, "#?????????"), (3, "####??????")])
def test_a_quick_touch_that_the_page_hears_of_late_is_no_long_press(phone, last, row):
    touch, landed = fingers(phone), time.time()
    touch("Start", centre(phone, 0, 0), timestamp=landed)
    expect(square(phone, 0, 0)).to_have_attribute("data-mark", "empty")
    touch("Move", centre(phone, 0, last), timestamp=landed + 0.1)
    touch("End", timestamp=landed + (1 if last else 0.2))
    assert marks(phone)[0] == row


def test_pointing_measures_a_run_or_a_gap(board):
    drag(board, (4, 1), (4, 4))
    for col, length in ((2, "4"), (7, "5")):
        square(board, 4, col).hover()
        expect(board.locator(".nono-overlay")).to_have_attribute("data-says", f"{ACROSS}{length}")


@pytest.mark.parametrize("width", [15, 20])
def test_a_finger_measures_with_the_ruler_and_marks_nothing(open_page, site, width):
    wide = Puzzle.from_picture(["#" * width] * 4)
    phone = open_puzzle(without_python(open_page(**PHONE)), site, wide)
    drag(phone, (1, 0), (1, 11))
    for action in ["ruler"] if width > 15 else ["settings", "take-ruler"]:
        act(phone, action)
    expect(phone.locator("[data-action=ruler]")).to_have_attribute("aria-pressed", "true")
    touch = fingers(phone)
    touch("Start", centre(phone, 1, 3))
    expect(phone.locator(".nono-overlay")).to_have_attribute("data-says", f"{ACROSS}12 {DOWN}1")
    touch("Move", centre(phone, 1, 14))
    expect(phone.locator(".nono-overlay")).to_have_attribute(
        "data-says", f"{ACROSS}{width - 12} {DOWN}4"
    )
    touch("End")
    assert marks(phone)[1] == "#" * 12 + "?" * (width - 12)


def test_a_line_that_cannot_fit_is_flagged_and_one_that_is_only_wrong_is_not(board):
    broken = board.locator("[data-broken]")
    drag(board, (0, 1), (0, 2))
    expect(broken).to_have_count(0)
    drag(board, (0, 3), (0, 8))
    expect(broken.and_(board.get_by_role("rowheader"))).to_have_text(["2"])
    expect(board.locator(".nono-announcer")).to_contain_text("Row 1: the marks do not fit")
    assert "gradient" in broken.last.evaluate("(e) => getComputedStyle(e).backgroundImage")
    act(board, "undo")
    expect(broken).to_have_count(0)


def test_a_tap_on_a_tool_counts_straight_after_a_swipe(phone):
    touch = fingers(phone)
    box = phone.locator("[data-action=cross]").bounding_box()
    swipe = [centre(phone, row, 4) for row in range(9, -1, -3)]
    for step, point in enumerate(swipe):
        touch("Move" if step else "Start", point)
    touch("End")
    touch("Start", (box["x"] + 20, box["y"] + 20))
    touch("End")
    expect(phone.locator("[data-action=cross]")).to_have_attribute("aria-pressed", "true")


def test_the_focus_ring_is_whole_in_the_boards_corner(board):
    square(board, 0, 0).focus()
    for key in ("End", "PageDown", "PageDown"):
        board.keyboard.press(key)
    ring = looks(square(board, 9, 9))
    middle, far = ring.width // 2, ring.width - 2
    sides = {ring.getpixel(at) for at in ((1, middle), (far, middle), (middle, 1), (middle, far))}
    assert len(sides) == 1
    assert sum(ring.getpixel((middle, middle))) - sum(sides.pop()) > 300


def test_shortcuts_work_without_latin_letters_and_follow_azerty(board):
    def press(key, code):
        keys = {"key": key, "code": code, "ctrlKey": True, "bubbles": True}
        square(board, 0, 0).dispatch_event("keydown", keys)
        return marks(board)[0][0]

    square(board, 0, 0).click()
    presses = [("я", "KeyZ"), ("н", "KeyY"), ("w", "KeyZ"), ("z", "KeyW")]
    assert [press(*keys) for keys in presses] == list("?##?")
