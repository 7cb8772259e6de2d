"""Two rules, over a board's states and a phone's sizes: whatever answers a tap is in view, whole,
beside a grid that can be played; and no control comes or moves under the finger."""

import pytest
from playwright.sync_api import expect

from nonocore import Puzzle, solve
from nonosite.i18n.messages import load_locale
from nonosite.puzzles.catalogue.library import load_library
from playing import (
    PHONE,
    board_puzzle,
    centre,
    fingers,
    marks,
    open_board,
    open_puzzle,
    square,
    without_python,
)
from screens import SIZES, Finger, middle, out_of_sight

# Of those whose hints need no Python, the colour picture with the longest clues.
COLOUR = max(
    (picture.puzzle for picture in load_library() if picture.palette and picture.side <= 20),
    key=lambda puzzle: max(map(len, puzzle.cols)) + max(map(len, puzzle.rows)),
)
BOARDS = {
    "home": "de/",
    "unlimited": "de/play/",
    "colour": f"de/play/#{COLOUR.id}",
    "zoomed": f"de/play/#{COLOUR.id}",
    "embed": "de/embed/board/",
}
NEEDS_WHAT_IF = Puzzle.from_picture(
    ["..####..", ".#....#.", "#.#..#.#", "#......#", "#.#..#.#", "#..##..#", ".#....#.", "..####.."]
)
GIANT = Puzzle.from_picture([("####." * 11)[row % 5 :][:50] for row in range(50)])
EXTREMES = [(320, 568), (568, 320), (740, 340)]
REASONS = [text for key, text in load_locale("de").messages.items() if "hints.reason" in key]
LONGEST_REASON = max((text for text in REASONS if isinstance(text, str)), key=len)

SEEN_SQUARES = """() => [...document.querySelectorAll("[role=gridcell]")].filter((square) => {
  const {x, y, width} = square.getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, y + width / 2) === square;
}).map(({dataset: {row, col}}) => [+row, +col])"""


def open_phone(open_page, site, board):
    page = without_python(open_page(**PHONE, locale="de", reduced_motion="reduce"))
    open_board(page, site.url(BOARDS[board])).wait_for_selector(".nono-dismiss", state="attached")
    return page


def at_each_size(page, board, sizes):
    finger = Finger(page)
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise(requestAnimationFrame)")
        if width < height:
            page.evaluate("scrollTo(0, 0)")
        if board == "zoomed" and not page.locator("[data-zoomed]").count():
            finger.tap("zoom")
            page.wait_for_selector("[data-zoomed]")
        yield finger, f"{width}×{height}"


def lowest_blank(page, is_wanted=lambda mark: True):
    """The last square in view that is blank, and whose mark in the solution is wanted."""
    solution, now = solve(board_puzzle(page)).grid, marks(page)
    seen = reversed(page.evaluate(SEEN_SQUARES))
    row, col = next((r, c) for r, c in seen if now[r][c] == "?" and is_wanted(solution[r][c]))
    return square(page, row, col)


def win(page):
    page.evaluate(
        """(marks) => [...document.querySelectorAll("[role=gridcell]")]
             .forEach((square, cell) => marks[cell] === "#" && square.click())""",
        "".join(solve(board_puzzle(page)).grid),
    )
    page.wait_for_selector("[data-action=share]")


# The home page at every size, and each other board where it has least room.
WALKS = {
    "home": SIZES,
    "unlimited": [(390, 720)],
    "colour": [(375, 553), (740, 340)],
    "zoomed": [(320, 568), (568, 320)],
    "embed": [(320, 568), (740, 340)],
}


@pytest.mark.parametrize("board", WALKS)
def test_whatever_answers_a_tap_is_in_view_beside_the_grid(open_page, site, board):
    page = open_phone(open_page, site, board)
    for finger, size in at_each_size(page, board, WALKS[board]):
        finger.tap("cross")
        finger.tap(lowest_blank(page, lambda mark: mark != "."))
        for action, answer in (("check", "rewind"), ("hint", "rewind"), ("hint", "apply")):
            finger.tap(action)
            page.wait_for_selector(f"[data-action={answer}]")
            assert out_of_sight(page) == [], (size, action)
        finger.tap("rewind")
        page.wait_for_selector("[data-tone=rest]", state="attached")

        for answer in ("[data-hint-line]", ".nono-why"):
            finger.tap("hint")
            page.wait_for_selector(answer)
            assert out_of_sight(page) == [], (size, answer)
        page.locator(".nono-panel p").evaluate(
            "(p, text) => p.lastChild.replaceWith(text)", LONGEST_REASON
        )
        assert out_of_sight(page) == [], (size, "the longest reason")
        finger.tap("hint")
        assert out_of_sight(page, "[data-action=apply], .nono-panel") == [], (size, "the squares")
        finger.tap("dismiss")
        page.wait_for_selector("[data-tone=rest]", state="attached")


def test_a_toast_and_a_hint_or_a_win_can_both_be_read(open_page, site):
    page = without_python(open_page(**PHONE, reduced_motion="reduce"))
    open_board(page, site.url("de/play/")).wait_for_selector(".nono-toast")
    for finger, size in at_each_size(page, "unlimited", EXTREMES):
        finger.tap("hint")
        page.wait_for_selector("[data-hint-line]")
        assert out_of_sight(page, ".nono-toast, .nono-panel, .nono-bar") == [], size
        win(page)
        assert out_of_sight(page, ".nono-toast, .nono-panel, .nono-panel button") == [], size
        finger.tap("next")
        expect(page.locator("[data-solved]")).to_have_count(0)
        page.wait_for_selector(".nono-dismiss", state="attached")


def test_both_rules_hold_for_a_what_if_on_the_solvers_page_and_for_a_giant(open_page, site):
    page = open_board(open_page(**PHONE, locale="de"), site.url(f"de/solve/#{NEEDS_WHAT_IF.id}"))
    onward, apply = (page.locator(f"[data-action={name}]") for name in ("proof-next", "apply"))
    for finger, size in at_each_size(page, "solve", EXTREMES[:2]):
        finger.tap("hint")
        page.wait_for_selector("[data-hint-line]")
        finger.tap("hint")
        point = finger.tap(onward)
        while not apply.count():
            assert (middle(onward), out_of_sight(page)) == (point, []), size
            finger.tap(point, after=0.15)
        # The tap too many would have opened the next case.
        finger.tap(point, after=0.15)
        assert out_of_sight(page, "[data-action=apply], .nono-panel") == [], size
        finger.tap("dismiss")

    open_board(page, site.url(f"de/play/#{GIANT.id}")).wait_for_selector(".nono-readout")
    for finger, size in at_each_size(page, "zoomed", EXTREMES[:2]):
        for answer in ("[data-hint-line]", ".nono-why"):
            finger.tap("hint")
            page.wait_for_selector(answer, state="attached")
        assert out_of_sight(page) == [], size
        finger.tap("dismiss")


def test_the_librarys_win_is_in_view_with_its_pack_and_its_offer_of_practice(open_page, site):
    puzzle = next(one.puzzle for one in load_library() if not one.palette and one.side <= 20)
    page = without_python(open_page(**PHONE, locale="de", reduced_motion="reduce"))
    open_board(page, site.url(f"de/play/#{puzzle.id}")).wait_for_selector(".nono-readout")
    Finger(page).tap("hint")
    page.wait_for_selector("[data-hint-line]")
    win(page)
    for size in EXTREMES:
        page.set_viewport_size({"width": size[0], "height": size[1]})
        assert out_of_sight(page, ".nono-panel, .nono-panel :is(a, button)") == [], size


def test_a_win_in_unlimited_play_leaves_the_heading_and_new_in_view(open_page, site):
    page = open_phone(open_page, site, "unlimited")
    for finger, _ in at_each_size(page, "unlimited", [(390, 720)]):
        for _ in range("".join(solve(board_puzzle(page)).grid).count("#")):
            point = finger.tap(lowest_blank(page, lambda mark: mark == "#"))
        finger.tap(point, after=0.15)
        page.wait_for_selector("[data-action=next]")
        assert out_of_sight(page, "[data-action=new], .nono-panel") == []
        expect(page.locator("h1")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("board", ["home", "colour", "zoomed"])
def test_no_control_comes_or_moves_under_the_finger(open_page, site, board):
    page = open_phone(open_page, site, board)
    address, pencilled = page.url, page.locator("[data-pencil]")

    def tap_and_see_it_stay(finger, control):
        point = finger.tap(control)
        assert middle(control) == pytest.approx(point, abs=1), size

    for finger, size in at_each_size(page, board, WALKS[board][:2]):
        hint, blank = page.locator("[data-action=hint]"), marks(page)
        tap_and_see_it_stay(finger, page.locator("[data-action=pencil]"))
        tap_and_see_it_stay(finger, lowest_blank(page))
        expect(pencilled).to_have_count(1)
        finger.tap_twice("drop-pencil")
        expect(pencilled).to_have_count(0)
        finger.tap("pencil")
        assert marks(page) == blank, size

        # A stroke ends a hint, and the grid must not take its room back under the finger.
        for answer in ("[data-hint-line]", ".nono-why"):
            tap_and_see_it_stay(finger, hint)
            page.wait_for_selector(answer)
        tap_and_see_it_stay(finger, lowest_blank(page))
        finger.tap("undo")

        while not page.locator("[data-action=apply]").count():
            tap_and_see_it_stay(finger, hint)
            page.wait_for_selector("[data-hint-line]")
        finger.tap_twice("apply")
        assert marks(page) != blank
        finger.tap("undo")
        assert (marks(page), page.url, page.locator("dialog").count()) == (blank, address, 0), size


def test_a_warning_leaves_the_grid_still_in_a_stroke_begun_while_the_page_loads(open_page, site):
    page, held = without_python(open_page(**PHONE)), {}
    for name in ("room", "python"):
        page.route(f"**/js/board/{name}.js", lambda route, _, name=name: held.update({name: route}))
    open_puzzle(page, site).wait_for_selector(".nono-overlay")
    page.evaluate(
        """() => import(document.querySelector("[src$='elements/nono-board.js']").src
            .replace("elements/nono-board", "lib/steady"))"""
    )
    touch, before = fingers(page), square(page, 0, 0).bounding_box()
    touch("Start", centre(page, 0, 0))
    touch("Move", centre(page, 0, 1))
    for name, sign in (("room", ".nono-dismiss"), ("python", "[data-topic=logic]")):
        held[name].continue_()
        page.wait_for_selector(sign, state="attached")
    assert square(page, 0, 0).bounding_box() == before


def test_a_stroke_stays_under_the_finger_if_the_grid_changes_size(phone):
    touch, before = fingers(phone), square(phone, 0, 0).bounding_box()
    touch("Start", centre(phone, 4, 0))
    touch("Move", centre(phone, 4, 1))
    phone.set_viewport_size({"width": 260, "height": 740})
    phone.evaluate("new Promise(requestAnimationFrame).then(() => new Promise(setTimeout))")
    assert square(phone, 0, 0).bounding_box()["width"] < 0.8 * before["width"]
    touch("Move", centre(phone, 4, 8))
    touch("End")
    assert marks(phone)[4] == "#########?"


def test_the_second_half_of_a_double_tap_passes_over_what_has_come_under_it(open_page, site):
    page = open_phone(open_page, site, "colour")
    finger, blank = Finger(page), marks(page)
    finger.tap("settings")
    finger.tap_twice("restart")
    finger.tap_twice("zoom")
    page.wait_for_selector("[data-zoomed]")
    assert (marks(page), page.locator("[data-ticked]").count()) == (blank, 0)
    # On a square that stays, both halves count.
    finger.tap_twice(lowest_blank(page))
    assert marks(page) == blank
    expect(page.locator("[data-action=undo]")).to_have_attribute("aria-disabled", "false")


def test_the_page_cannot_scroll_a_zoomed_boards_clues_away(open_page, site):
    page = open_phone(open_page, site, "zoomed")
    for _, size in at_each_size(page, "zoomed", EXTREMES[:2]):
        before = page.locator(".nono-stage").bounding_box()
        page.evaluate("scrollBy(0, 60)")
        assert page.locator(".nono-stage").bounding_box() == before, size
