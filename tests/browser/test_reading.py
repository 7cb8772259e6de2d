"""How a board reads: its clues, its size, its themes, and on paper."""

import pytest
from PIL import ImageStat
from playwright.sync_api import expect

from nonocore import Puzzle
from playing import (
    PHONE,
    act,
    change_setting,
    daily,
    drag,
    fill_solution,
    looks,
    open_board,
    open_puzzle,
    square,
    without_python,
)

# The longest clues that a 15×15 can have, and two-digit ones.
BUSY = Puzzle.from_picture(["#" * 15, *["." * 15, "#." * 7 + "#"] * 6, "." * 15, "#" * 11 + ".###"])


def style(locator, name, part=None):
    return locator.evaluate("(e, [name, part]) => getComputedStyle(e, part)[name]", [name, part])


def test_dimming_can_be_turned_off(page, site):
    open_puzzle(without_python(page), site)
    drag(page, (0, 4), (0, 5))
    expect(page.locator("[role=rowheader] [data-done]")).to_have_text(["2"])
    change_setting(page, "Dim finished clues", False)
    expect(page.locator("[data-done]")).to_have_count(0)


def test_a_busy_15x15_fits_a_phone_and_keeps_its_clues_in_view_when_zoomed(open_page, site):
    page = open_puzzle(without_python(open_page(**PHONE)), site, BUSY)
    expect(page.locator(".nono-grid")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    one, wide = page.locator("[role=rowheader] span:text-is('1')").first, page.locator(".nono-wide")
    assert float(style(one, "fontSize").removesuffix("px")) >= 12
    assert style(wide.first, "backgroundColor") != style(one, "backgroundColor")

    act(page, "zoom")
    page.wait_for_selector("[data-zoomed]")
    assert square(page, 0, 0).bounding_box()["width"] >= 34
    square(page, 14, 14).scroll_into_view_if_needed()
    expect(square(page, 14, 0)).not_to_be_in_viewport()
    expect(page.get_by_role("rowheader").last).to_be_in_viewport(ratio=0.9)
    expect(page.get_by_role("columnheader").last).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize("path", ["", "daily/", "daily/2026-12-24/", "play/", "de/", "de/play/"])
def test_the_board_and_its_tools_fit_a_phone_and_nothing_shifts(open_page, site, path):
    page = without_python(open_page(**PHONE))
    page.add_init_script(
        """window.shift = 0;
        new PerformanceObserver((list) => list.getEntries().forEach((e) => { shift += e.value }))
          .observe({type: "layout-shift", buffered: true})"""
    )
    held = []
    page.route("**/js/board/table.js", lambda route: held.append(route))
    page.goto(site.url(path), wait_until="commit")
    page.wait_for_function("performance.getEntriesByName('first-contentful-paint').length")
    page.unroute("**/js/board/table.js")
    page.wait_for_selector(".nono-tools")
    expect(page.locator(".nono-grid")).to_be_in_viewport(ratio=1)
    expect(page.locator(".nono-tools")).to_be_in_viewport(ratio=1)
    assert held
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.evaluate("shift") < 0.01


def test_fifth_rules_are_heavier_and_the_current_lines_are_lit(page, site):
    open_puzzle(without_python(page), site)

    def darkness(row, col):
        return -sum(ImageStat.Stat(looks(square(page, row, col))).mean)

    assert darkness(0, 4) > darkness(0, 3) < darkness(4, 0)
    square(page, 6, 1).hover()
    assert darkness(6, 8) > darkness(7, 8) < darkness(2, 1)


@pytest.mark.parametrize(
    "mode", [{}, {"color_scheme": "dark"}, {"forced_colors": "active"}], ids=str
)
def test_the_three_marks_look_different(open_page, site, mode):
    page = open_puzzle(without_python(open_page(**mode)), site)
    square(page, 0, 0).click()
    square(page, 0, 1).click(button="right")
    page.mouse.move(0, 0)
    filled, crossed, blank = (looks(square(page, 0, col)).convert("L") for col in range(3))
    middle, edge = (filled.width // 2,) * 2, (filled.width // 2, 6)
    assert abs(filled.getpixel(edge) - blank.getpixel(edge)) > 150
    assert abs(crossed.getpixel(middle) - blank.getpixel(middle)) > 100
    assert crossed.getpixel(edge) == blank.getpixel(edge)


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_the_win_moves_only_for_those_who_want_motion(open_page, site, motion):
    page = without_python(open_page(reduced_motion=motion))
    fill_solution(open_board(page, site.url("daily/2026-12-03/")))
    expect(page.locator(".nono-name")).to_have_text(daily("2026-12-03").names["en"])
    assert (style(square(page, 0, 0), "animationName") == "none") == (motion == "reduce")


def test_printing_is_black_on_white_without_controls(open_page, site):
    page = open_board(without_python(open_page(color_scheme="dark")), site.url("daily/2026-12-03/"))
    square(page, 0, 0).click()
    page.emulate_media(media="print")
    expect(page.locator("button:visible, summary:visible, header:visible")).to_have_count(0)
    assert style(square(page, 0, 0), "backgroundColor", "::before") == "rgb(0, 0, 0)"
    assert style(square(page, 5, 5), "backgroundColor") == "rgb(255, 255, 255)"
    for text in (page.get_by_role("rowheader").first, page.locator("h1"), page.locator("time")):
        assert style(text, "color") == "rgb(0, 0, 0)"
    assert page.pdf(format="A4").count(b"/Type /Page\n") == 1


@pytest.mark.parametrize("path", ["daily/2026-12-25/", "daily/"])
def test_a_daily_shows_its_clues_and_grid_without_javascript(open_page, site, path):
    page = open_page(java_script_enabled=False)
    page.goto(site.url(path))
    expect(page.locator("[role=gridcell]:visible")).to_have_count(100)
    clues = [" ".join(map(str, clue or [0])) for clue in daily("2026-12-25").puzzle.rows]
    assert [text.strip() for text in page.locator("[role=rowheader]").all_text_contents()] == clues


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("width", [360, 1280])
def test_axe_finds_nothing_on_any_kind_of_page(open_page, site, axe, scheme, width):
    viewport = {"width": width, "height": 800}
    page = without_python(
        open_page(color_scheme=scheme, viewport=viewport, reduced_motion="reduce")
    )
    open_board(page, site.url("daily/2026-12-03/"))
    drag(page, (4, 0), (4, 3), button="right")
    act(page, "settings")
    axe(page)
    act(page, "restart")
    fill_solution(page)
    page.wait_for_selector(".nono-figures")
    axe(page)
    ready = {"": ".nono-tools", "play/": ".nono-tools", "archive/": "canvas", "gallery/": "canvas"}
    for path in (*ready, "play/#broken", "manual/options/", "de/learn/history/"):
        page.goto(site.url(path))
        page.wait_for_selector(ready.get(path, ".nono-toast" if "de/" in path else "h1"))
        axe(page)
