"""Playing a board in a browser, as a person would."""

import io
import json
from datetime import date
from functools import cache

from PIL import Image
from playwright.sync_api import expect

from nonocore import Puzzle, solve
from nonosite.puzzles.catalogue import load_catalogue
from nonosite.puzzles.schedule import Schedule

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
PYTHON_FILES = "**/assets/nono/python/**"
BLOCK_STORAGE = """
for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""

# Won with two strokes.
TINY = Puzzle.from_picture(["###", "#..", "..."])
HOUSE = Puzzle.from_picture(
    [
        "....##....",
        "...####...",
        "..######..",
        ".########.",
        "##########",
        ".########.",
        ".##..#..#.",
        ".##..#..#.",
        ".##..####.",
        ".##..####.",
    ]
)


@cache
def catalogue():
    return load_catalogue()


def daily(day):
    return Schedule(catalogue().dailies).on(date.fromisoformat(day))


def without_python(page):
    """Python never arrives, which also keeps a test quick."""
    page.context.route(PYTHON_FILES, lambda route: route.abort())
    return page


def allow_any_origin(page, site):
    """The host sends CORS headers, as GitHub Pages does."""

    def relay(route):
        response = route.fetch()
        headers = response.headers | {"access-control-allow-origin": "*"}
        route.fulfill(response=response, headers=headers)

    page.context.route(site.url("**"), relay)


def open_board(page, address):
    page.goto(address)
    page.wait_for_selector("nono-board .nono-tools", state="attached")
    return page


def open_puzzle(page, site, puzzle=HOUSE):
    return open_board(page, site.url(f"play/#{puzzle.id}"))


def square(page, row, col):
    return page.locator(f'[role=gridcell][data-row="{row}"][data-col="{col}"]')


def looks(locator):
    return Image.open(io.BytesIO(locator.screenshot())).convert("RGB")


def bubble(page):
    """The box in the window of what the overlay's bubbles paint solid, or None."""
    return page.locator(".nono-bubble").evaluate_all(
        """(canvases) => {
          const [xs, ys] = [new Set(), new Set()];
          for (const canvas of canvases) {
            const [{ width, height }, box] = [canvas, canvas.getBoundingClientRect()];
            const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
            const scale = box.width / width;
            for (let at = 0; at < width * height; at++) {
              if (data[4 * at + 3] < 255) continue;
              xs.add(box.left + (at % width) * scale);
              ys.add(box.top + Math.floor(at / width) * scale);
            }
          }
          if (!xs.size) return null;
          const [left, right] = [Math.min(...xs), Math.max(...xs)];
          return { left, right, top: Math.min(...ys), bottom: Math.max(...ys) };
        }"""
    )


def centre(page, row, col):
    box = square(page, row, col).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, *squares, button="left", release=True):
    page.mouse.move(*centre(page, *squares[0]))
    page.mouse.down(button=button)
    for through in squares[1:]:
        page.mouse.move(*centre(page, *through))
    if release:
        page.mouse.up(button=button)


def fingers(page):
    session = page.context.new_cdp_session(page)

    def touch(kind, *points, **more):
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        event = {"type": f"touch{kind}", "touchPoints": points, **more}
        session.send("Input.dispatchTouchEvent", event)

    return touch


def marks(page):
    return page.eval_on_selector_all(
        "nono-board [role=row]:has([role=gridcell])",
        """(rows) => rows.map((row) => [...row.querySelectorAll("[role=gridcell]")]
            .map((square) => ({filled: "#", empty: ".", unknown: "?"})[square.dataset.mark])
            .join(""))""",
    )


def act(page, action):
    page.click(f"[data-action={action}]")


def board_puzzle(page):
    return Puzzle.from_id(page.get_attribute("nono-board", "puzzle"))


def take_hint(page):
    act(page, "hint")
    page.wait_for_selector("[data-hint-line]")
    while not page.locator("[data-action=apply]").count():
        act(page, "hint")
    act(page, "apply")


def fill_solution(page):
    """Fill every run of the solution, and cross nothing."""
    now = marks(page)
    page.locator(".nono-grid").evaluate("(grid) => grid.scrollIntoView({block: 'center'})")
    first = square(page, 0, 0).bounding_box()
    for row, line in enumerate(solve(board_puzzle(page)).grid):
        for col, mark in enumerate(line):
            if mark == "#" and now[row][col] == "?":
                x = first["x"] + (col + 0.5) * first["width"]
                page.mouse.click(x, first["y"] + (row + 0.5) * first["height"])
    expect(page.locator("nono-board")).to_have_attribute("data-solved", "")


def reason_shown(page):
    act(page, "hint")
    page.wait_for_selector("[data-hint-line]")
    act(page, "hint")
    expect(page.locator(".nono-why")).to_be_visible()
    return page.locator(".nono-panel").inner_text()


def change_setting(page, label, value=True):
    act(page, "settings")
    page.get_by_label(label).set_checked(value)
    act(page, "close")


def storage(page):
    return page.evaluate("({...localStorage})")


def won_save(day, ms=60_000):
    """The key and the text of a save in which that day's puzzle is won."""
    picture = daily(day)
    filled = ",".join(str(cell) for cell, mark in enumerate("".join(picture.rows)) if mark == "#")
    save = {"version": 1, "moves": [f"#{filled}"], "at": 1, "ms": ms, "hints": [], "date": day}
    save |= {"time": 1, "wins": [{"date": day, "time": 1, "ms": ms, "hints": 0}]}
    return f"nono:save:{picture.puzzle.id}", json.dumps(save)


def store(page, site, entries):
    page.goto(site.url("assets/nono/app/icon.svg"))
    page.evaluate(
        "(entries) => entries.forEach((entry) => localStorage.setItem(...entry))", entries
    )
