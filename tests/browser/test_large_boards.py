"""Boards that a phone cannot show at a finger's size: zooming, moving, and keeping one's place."""

import re

import pytest
from PIL import ImageChops
from playwright.sync_api import expect

from nonocore import Puzzle
from nonosite.puzzles.catalogue.library import load_library
from playing import (
    HOUSE,
    PHONE,
    act,
    bubble,
    centre,
    drag,
    fingers,
    looks,
    marks,
    open_puzzle,
    square,
    without_python,
)

SIDEWAYS = PHONE | {"viewport": {"width": 740, "height": 360}}


def chequered(side, runs):
    """Every line has so many runs, of one square each."""
    return Puzzle.from_picture(
        [
            "".join(".#"[(row + col) % 2 and (col - row) % side < 2 * runs] for col in range(side))
            for row in range(side)
        ]
    )


LARGE = chequered(40, runs=14)
PICTURE = next(picture.puzzle for picture in load_library() if picture.side == 25)


def open_large(page, site, puzzle=LARGE):
    open_puzzle(without_python(page), site, puzzle).wait_for_selector(".nono-readout")
    return page


@pytest.fixture
def phone(open_page, site):
    return open_large(open_page(**PHONE), site)


def side(page):
    return square(page, 0, 0).bounding_box()["width"]


def is_seen(locator):
    """Whether it is what a finger would touch there: on the screen, and under no pinned clue."""
    return locator.evaluate(
        """(part) => {
          const {x, y, width, height} = part.getBoundingClientRect();
          // A hit test takes the whole pixel after its point, and a square may be only two wide.
          return part.contains(document.elementFromPoint(x + width / 3, y + height / 3));
        }"""
    )


def is_whole(page, last=39):
    corners = [square(page, row, col) for row in (0, last) for col in (0, last)]
    for role in ("rowheader", "columnheader"):
        # Numbers may be too small for a hit test to tell apart.
        number = page.locator(f"[role={role}] > span:not(.nono-sr)").first
        expect(number).to_be_in_viewport(ratio=0.9)
    return all(map(is_seen, corners))


def pinch(page, x, y, spreads):
    touch = fingers(page)
    for step, spread in enumerate(spreads):
        touch("Move" if step else "Start", (x - spread, y), (x + spread, y))
    touch("End")


def test_a_board_opens_whole_and_a_pinch_zooms_it_about_the_fingers(phone):
    assert is_whole(phone)
    expect(phone.locator(".nono-bar")).to_contain_text("40×40")
    whole, place = side(phone), centre(phone, 20, 24)
    pinch(phone, *place, spreads=range(15, 76, 15))
    assert side(phone) == pytest.approx(5 * whole, rel=0.1)
    assert centre(phone, 20, 24) == pytest.approx(place, abs=side(phone) / 2)
    assert phone.evaluate("visualViewport.scale") == 1
    assert set("".join(marks(phone))) == {"?"}
    assert phone.locator("nono-board").bounding_box() == pytest.approx(
        {"x": 0, "y": 0, **PHONE["viewport"]}, abs=1
    )
    expect(phone.locator(".nono-shade")).to_have_attribute("data-more", "top right bottom left")

    act(phone, "fit")
    assert side(phone) == whole
    assert is_whole(phone)


def test_a_wheel_zooms_about_the_pointer_and_the_clues_drag_the_board(page, site):
    open_large(page, site)
    whole, place = side(page), centre(page, 15, 20)
    page.mouse.move(*place)
    page.mouse.wheel(0, -600)
    page.wait_for_selector("[data-zoomed]")
    assert side(page) > 2 * whole
    assert centre(page, 15, 20) == pytest.approx(place, abs=side(page) / 2)

    clue = page.get_by_role("rowheader").nth(15).bounding_box()
    page.mouse.move(clue["x"] + clue["width"] - 8, place[1])
    page.mouse.down()
    page.mouse.move(clue["x"] + clue["width"] - 8, place[1] - 90, steps=3)
    page.mouse.up()
    assert centre(page, 15, 20)[1] == pytest.approx(place[1] - 90, abs=side(page) / 2)
    expect(page.locator(".nono-grid [data-ticked]")).to_have_count(0)


def test_the_magnifier_keeps_the_place_and_long_clues_are_read_from_the_far_corner(phone):
    square(phone, 39, 39).tap()
    act(phone, "zoom")
    assert side(phone) >= 28
    assert is_seen(square(phone, 39, 39))
    assert centre(phone, 39, 39)[0] > PHONE["viewport"]["width"] - side(phone)
    for role in ("rowheader", "columnheader"):
        numbers = phone.get_by_role(role).last.locator("span").all()
        assert [is_seen(number) for number in numbers] == [True] * 14
        assert numbers[0].evaluate("(e) => parseFloat(getComputedStyle(e).fontSize)") >= 12


def test_turning_a_phone_keeps_the_place(phone):
    square(phone, 39, 20).tap()
    act(phone, "zoom")
    phone.wait_for_selector("[data-zoomed]")
    phone.set_viewport_size(SIDEWAYS["viewport"])
    expect(phone.locator(".nono-stage")).to_have_css("height", "352px")
    expect(square(phone, 39, 20)).to_be_in_viewport(ratio=0.9)
    act(phone, "fit")
    act(phone, "zoom")
    phone.set_viewport_size(PHONE["viewport"])
    act(phone, "fit")
    assert is_whole(phone)


def test_the_keyboard_zooms_and_its_square_stays_in_view(page, site):
    open_large(page, site)
    square(page, 0, 0).focus()
    for key in ("+", "+", "End", *["PageDown"] * 8):
        page.keyboard.press(key)
    assert is_seen(square(page, 39, 39))
    assert not is_seen(square(page, 0, 39))
    page.keyboard.press("Home")
    assert is_seen(square(page, 39, 0))
    page.keyboard.press("0")
    expect(page.locator("[data-zoomed]")).to_have_count(0)


def test_a_stroke_scrolls_at_the_edge_and_its_count_stays_on_the_screen(phone):
    square(phone, 20, 0).tap()
    act(phone, "zoom")
    touch, (x, y) = fingers(phone), centre(phone, 20, 1)
    touch("Start", (x, y))
    for to in (x + 40, 359):
        touch("Move", (to, y))
    expect(phone.locator(".nono-overlay")).to_have_attribute("data-says", "40")
    box = bubble(phone)
    assert box["left"] + 42 < box["right"] < 360
    touch("End")
    assert marks(phone)[20] == "#" * 40
    assert is_seen(square(phone, 20, 39))


def test_the_largest_board_opens_whole_and_a_cut_clue_can_be_read(open_page, site):
    phone = open_large(open_page(**PHONE), site, chequered(100, runs=30))
    assert is_whole(phone, last=99)
    act(phone, "zoom")
    assert all(is_seen(square(phone, at, at)) for at in (48, 51))
    square(phone, 50, 50).tap()
    expect(phone.locator("[role=rowheader]").nth(50)).to_have_attribute("data-cut", "")
    expect(phone.locator(".nono-readout b:visible")).to_have_text(["51", "51"])
    numbers = phone.locator(".nono-readout span:visible").all()
    assert [is_seen(number) for number in numbers] == [True] * 60
    assert marks(phone)[50][50] == "#"


def test_a_library_picture_fits_the_narrowest_phone_and_leads_back(open_page, site):
    narrow = open_page(**PHONE | {"viewport": {"width": 320, "height": 568}})
    page = open_large(narrow, site, PICTURE)
    square(page, 5, 5).tap()
    for action in ("pause", "pencil", "zoom", "fit", "settings"):
        expect(page.locator(f"[data-action={action}]")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    expect(page.locator("h1 a")).to_have_attribute("href", re.compile("/library/#pack=[a-z-]+$"))
    expect(page.locator(".nono-tabs [aria-current]")).to_have_text("Library")


@pytest.mark.parametrize("puzzle", [HOUSE, LARGE, PICTURE], ids=["10x10", "40x40", "library"])
def test_a_phone_on_its_side_shows_the_whole_board_beside_its_tools(open_page, site, puzzle):
    page = open_puzzle(without_python(open_page(**SIDEWAYS)), site, puzzle)
    if puzzle != HOUSE:
        page.wait_for_selector(".nono-readout")
    for part in (".nono-grid", ".nono-tools", ".nono-bar"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert is_whole(page, last=min(puzzle.width, puzzle.height) - 1)
    grid, tools = (page.locator(part).bounding_box() for part in (".nono-grid", ".nono-tools"))
    assert grid["x"] + grid["width"] <= tools["x"]
    assert grid["height"] > 300
    drag(page, (1, 1), (1, 3))
    assert marks(page)[1][:5] == "?###?"


@pytest.mark.parametrize("is_zoomed", [False, True])
def test_the_tint_covers_the_row_and_the_column_with_their_clues(page, site, is_zoomed):
    stage = open_large(page, site, PICTURE).locator(".nono-stage")
    page.wait_for_selector(".nono-overlay")
    if is_zoomed:
        square(page, 20, 20).click()
        for action in ("undo", "zoom", "zoom"):
            act(page, action)
        page.wait_for_selector("[data-zoomed]")
    page.mouse.move(0, 0)
    page.get_by_role("grid").dispatch_event("pointerleave")
    plain = looks(stage)
    square(page, 20, 20).hover()
    tint = ImageChops.difference(plain, looks(stage))

    outer, cell = stage.bounding_box(), square(page, 20, 20).bounding_box()
    corner = page.get_by_role("columnheader").first.bounding_box()
    x, y, size = cell["x"] - outer["x"], cell["y"] - outer["y"], cell["width"]
    left, top = max(corner["x"] - outer["x"], 0), max(corner["y"] - outer["y"], 0)
    row = tint.crop((0, 0, int(x) - 2, tint.height)).getbbox()
    column = tint.crop((0, 0, tint.width, int(y) - 2)).getbbox()
    assert (row[0], row[1], row[3]) == pytest.approx((left, y, y + size), abs=2)
    assert (column[1], column[0], column[2]) == pytest.approx((top, x, x + size), abs=2)
