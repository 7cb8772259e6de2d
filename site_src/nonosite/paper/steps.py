"""A solution step by step: the hints that a player would get, one to a panel."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from nonocore import Puzzle
from nonocore.hints import Hint, hint
from nonocore.marks import EMPTY, FILLED, UNKNOWN
from nonosite.i18n.messages import Locale
from nonosite.paper.figure import Figure, clue_room, marks_of
from nonosite.paper.pen import BLACK, DARK, FADED, MM, Box, Pen

MAX_SIDE = 30


class Panel(NamedTuple):
    number: int
    before: list[str]
    step: Hint


def panels(puzzle: Puzzle) -> Iterator[Panel]:
    grid = [[UNKNOWN] * puzzle.width for _ in range(puzzle.height)]
    number = 0
    while step := hint(puzzle, before := ["".join(row) for row in grid]):
        number += 1
        yield Panel(number, before, step)
        for row, col, mark in step.cells:
            grid[row][col] = mark


def panel_layout(puzzle: Puzzle) -> tuple[int, int]:
    """How many panels go across and down a page."""
    return (3, 4) if max(puzzle.width, puzzle.height) <= 12 else (2, 3)


def draw_panel(pen: Pen, locale: Locale, puzzle: Puzzle, panel: Panel, box: Box) -> None:
    step = panel.step
    heading = locale.t(
        f"paper.{step.axis}_step",
        number=panel.number,
        line=step.index + 1,
        technique=locale.t(f"hints.technique.{step.technique}"),
    )
    middle = box.left + box.width / 2
    pen.text(heading, middle, box.top + 3 * MM, 9, align="centre", room=box.width)
    action = " ".join(_actions(locale, step))
    for index, line in enumerate(pen.wrap(action, 7.5, box.width)[:2]):
        pen.text(line, middle, box.top + (6.7 + 3.1 * index) * MM, 7.5, DARK, "centre")

    figure = Figure(pen, puzzle, box.below(11.5 * MM), clue_room(puzzle))
    figure.shade_line(step.axis, step.index)
    figure.draw_clues()
    figure.draw_marks(marks_of(panel.before), FADED)
    figure.draw_marks(step.cells, BLACK)
    figure.draw_rules()
    figure.outline_line(step.axis, step.index)


def _actions(locale: Locale, step: Hint) -> Iterator[str]:
    for wanted, key in ((FILLED, "hints.fill"), (EMPTY, "hints.cross")):
        cells = [cell for cell in step.cells if cell[2] == wanted]
        squares = sorted(1 + (col if step.axis == "row" else row) for row, col, _ in cells)
        if squares:
            yield locale.t(key, count=len(squares), squares=locale.list(_spans(squares)))


def _spans(numbers: list[int]) -> Iterator[str]:
    for _, group in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        span = [str(number) for _, number in group]
        yield from [f"{span[0]}–{span[-1]}"] if len(span) > 2 else span
