"""A board in colour, and one in black and white that must not pay for it."""

from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageOps
from playwright.sync_api import expect

from nonocore import Puzzle
from playing import (
    PHONE,
    act,
    drag,
    looks,
    marks,
    open_puzzle,
    square,
    without_python,
)

FLAG = Puzzle.from_picture(["aab.", "bbb.", "...."], palette={"a": "#008080", "b": "#ffd700"})
# The worst that can come: the paper's own colours, and ten that differ by nothing one can see.
ALIKE = dict(
    zip("abcdefghijkl", ["#ffffff", "#1e2231", *(f"#80802{n}" for n in range(10))], strict=True)
)


def colours(page, row):
    squares = page.locator(f"[role=gridcell][data-row='{row}']")
    return "".join(squares.evaluate_all("(all) => all.map((e) => e.dataset.colour ?? '-')"))


def test_a_colour_puzzle_is_played_by_touch_saved_and_won(open_page, site, axe):
    page = open_puzzle(without_python(open_page(**PHONE)), site, FLAG)
    drag(page, (0, 0), (0, 1))
    first_row = page.get_by_role("rowheader").first
    expect(first_row.locator("[data-done]")).to_have_text(["2"])
    first_row.locator("span").last.tap()
    expect(page.get_by_role("button", name="yellow")).to_have_attribute("aria-pressed", "true")
    drag(page, (0, 2), (0, 0))
    page.reload()
    expect(square(page, 0, 2)).to_have_accessible_name(
        "Row 1, column 3, filled, yellow. Row clue 2 teal, 1 yellow. Column clue 2 yellow."
    )
    assert colours(page, 0) == "aab-"
    axe(page)

    drag(page, (1, 0), (1, 2))
    expect(page.get_by_role("rowheader").nth(1)).to_have_attribute("data-broken", "")
    page.keyboard.press("2")
    drag(page, (1, 0), (1, 2))
    expect(page.locator("nono-board")).to_have_attribute("data-solved", "")


def test_a_tap_in_a_large_boards_readout_picks_a_colour_and_then_ticks(open_page, site):
    wide = Puzzle.from_picture(["a" * 9 + "b" * 9, "." * 18], palette=FLAG.palette)
    page = open_puzzle(without_python(open_page(**PHONE)), site, wide)
    number = page.locator(".nono-readout [data-ink=b]:visible")
    number.tap()
    expect(page.get_by_role("button", name="yellow")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".nono-grid [data-ticked]")).to_have_count(0)
    number.tap()
    expect(page.locator(".nono-grid [data-ticked]")).to_have_attribute("data-ink", "b")


def test_a_pencil_mark_keeps_its_colour(page, site):
    open_puzzle(without_python(page), site, FLAG)
    page.click("[data-action=colour][data-colour=b]")
    act(page, "pencil")
    drag(page, (1, 0), (1, 2))
    assert (marks(page)[1], colours(page, 1)) == ("????", "----")
    act(page, "keep-pencil")
    assert colours(page, 1) == "bbb-"


@pytest.mark.parametrize("look", ["light", "dark", "print"])
def test_every_mark_differs_from_every_other_without_its_colour(open_page, site, look):
    rows = ["abcd", "efgh", "ijkl", "...."]
    page = without_python(open_page(color_scheme="dark" if look == "dark" else "light"))
    open_puzzle(page, site, Puzzle.from_picture(rows, palette=ALIKE))
    for cell, key in enumerate("123456789jkl"):
        page.keyboard.press(key)
        square(page, *divmod(cell, 4)).click()
        if cell == 0:
            square(page, 3, 0).click()  # So that the puzzle is not won.
            square(page, 3, 1).click(button="right")
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur()")
    page.emulate_media(media="print" if look == "print" else "screen")

    greys = {}
    for cell in (*range(12), 13, 14):
        seen = looks(square(page, *divmod(cell, 4))).convert("L")
        greys[cell] = ImageOps.crop(seen.resize((40, 40), Image.Resampling.BOX), 6)
    for one, other in combinations(greys, 2):
        apart = ImageChops.difference(greys[one], greys[other]).point(lambda grey: grey > 30)
        assert apart.histogram()[1] >= 20, (one, other)
