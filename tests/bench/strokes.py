"""What each step of a stroke costs on a slowed CPU, early and late in a game."""

import json
import random
import time
from collections import defaultdict
from statistics import mean, quantiles
from typing import NamedTuple

import psutil

import nonocore
from bench.playing import PHONE, line_solvable, new_page, square, within
from bench.table import Row, compared, duration
from bench.throttle import slowed_cpu

FRAME_SECONDS = 1 / 60
# A step may take one frame, or this many times a bare canvas's step where that is longer.
_TIMES_BARE = 1.5
STROKES = 30
# How long a quick hand takes to land, to set off and to lift.
_HAND_SECONDS = 0.05

# The least that a page could do, to show how much of a step is the machine's.
_BARE_CANVAS = """() => {
  document.head.innerHTML = '<meta name="viewport" content="width=device-width">';
  const canvas = document.body.appendChild(document.createElement("canvas"));
  canvas.style.width = "360px";
  canvas.width = canvas.height = 630;
  canvas.onpointerdown = canvas.onpointermove = ({ buttons, x, y }) =>
    buttons && canvas.getContext("2d").fillRect(1.75 * x, 1.75 * y, 30, 30);
}"""


class Costs(NamedTuple):
    """The throttle multiplies any time that a host takes from its virtual cores, so it is shown."""

    seconds: list[float]
    percent_stolen: float

    def row(self, what, limit):
        row = within(what, self.seconds, limit)
        return row._replace(beside=f"{row.beside}; CPU stolen: {self.percent_stolen}%")


def _long_game(puzzle, count):
    """A save of so many strokes of five squares. Half of them erase, and the rest are right."""
    solution, draw, moves = "".join(nonocore.solve(puzzle).grid), random.Random(0), []
    for _ in range(count):
        first = draw.randrange(puzzle.height) * puzzle.width + draw.randrange(puzzle.width - 4)
        erases = draw.random() < 0.5
        groups = defaultdict(list)
        for cell in range(first, first + 5):
            groups["?" if erases else solution[cell]].append(str(cell))
        moves.append(" ".join(mark + ",".join(cells) for mark, cells in groups.items()))
    save = {"version": 1, "moves": moves, "at": count, "ms": 0, "hints": [], "date": None}
    return json.dumps(save | {"time": 0, "wins": []})


def _draw(workshop, page, centre, rows, cols):
    """The cost of each step of 30 strokes of five squares, in a board's top left corner."""
    draw, ends = random.Random(0), []
    for stroke in range(STROKES // 2):
        row, col = stroke % rows, stroke % cols
        left, top = draw.randrange(cols - 4), draw.randrange(rows - 4)
        ends += [
            (centre(row, left), centre(row, left + 4)),
            (centre(top, col), centre(top + 4, col)),
        ]
    page.wait_for_timeout(1000)
    page.evaluate("strokeCosts.length = 0")
    psutil.cpu_times_percent()  # The next call counts from this one.
    # Nothing is asked of the page meanwhile, since its answer would be slowed and counted too.
    with slowed_cpu(workshop.renderers()):
        for start, end in ends:
            page.mouse.move(*start)
            time.sleep(_HAND_SECONDS)
            page.mouse.down()
            time.sleep(_HAND_SECONDS)
            page.mouse.move(*end, steps=4)
            time.sleep(_HAND_SECONDS)
            page.mouse.up()
            time.sleep(2 * _HAND_SECONDS)
        seconds = page.evaluate("Promise.all(strokeCosts)")
    return Costs(seconds, getattr(psutil.cpu_times_percent(), "steal", 0))


def _bare_costs(workshop):
    with new_page(workshop, **PHONE) as page:
        page.evaluate(_BARE_CANVAS)
        return _draw(workshop, page, lambda row, col: (30 + 20 * col, 30 + 20 * row), 15, 15)


def _stroke_costs(workshop, side, moves_made, is_zoomed=False):
    puzzle = line_solvable(side, seed=2)

    def centre(row, col):
        box = square(page, row, col).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    with new_page(workshop, **PHONE) as page:
        key, save = f"nono:save:{puzzle.id}", _long_game(puzzle, moves_made)
        page.evaluate("(entry) => localStorage.setItem(...entry)", [key, save])
        page.goto(workshop.host.url(f"play/#{puzzle.id}"))
        page.wait_for_selector("[data-python=ready] .nono-level[data-level]")
        square(page, side - 1, side - 1).scroll_into_view_if_needed()
        if is_zoomed:
            square(page, 0, 0).click()
            page.click("[data-action=zoom]")
            page.wait_for_selector("[data-zoomed]")
        costs = _draw(workshop, page, centre, *((8, 6) if is_zoomed else (15, 15)))
        saved = json.loads(page.evaluate("(key) => localStorage[key]", f"nono:game:{puzzle.id}"))
        assert saved["at"] == moves_made + is_zoomed + STROKES
    return costs


def strokes(workshop):
    bare = _bare_costs(workshop)
    limit = max(FRAME_SECONDS, _TIMES_BARE * quantiles(bare.seconds, n=20)[-1])
    yield Row(*bare.row("A step of a stroke on a bare canvas", limit)[:3])
    for side in (15, 40):
        what = f"A step of a stroke on {side}×{side}"
        early, late = (_stroke_costs(workshop, side, moves_made) for moves_made in (0, 1999))
        yield early.row(what, limit)
        yield late.row(f"{what} at move 2,000", limit)
        first, last = mean(early.seconds), mean(late.seconds)
        yield compared(f"{what} at move 2,000, mean", duration, last, "at move 1", first, 1.2)
    zoomed = _stroke_costs(workshop, 40, 0, is_zoomed=True)
    yield zoomed.row("A step of a stroke on 40×40, zoomed", limit)
