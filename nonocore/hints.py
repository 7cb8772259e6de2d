"""Help with a puzzle in play: the wrong marks, or else the easiest next step."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from nonocore.errors import Contradiction, InvalidInput
from nonocore.marks import UNKNOWN, cells_of, runs_of, to_masks, transpose
from nonocore.puzzle import Puzzle, as_grid
from nonocore.solver import AXES, solve
from nonocore.techniques.ladder import RULES, Climb, climb, worth
from nonocore.techniques.step import Step

Cell = tuple[int, int, str]


@dataclass(frozen=True)
class Hint:
    """Marks to make in one line, as `(row, col, mark)`. A mistake has no technique."""

    kind: str
    axis: str
    index: int
    technique: str | None
    cells: list[Cell]


def hint(puzzle: Puzzle, grid: Iterable[str]) -> Hint | None:
    """A mistake if there is one, else the easiest deduction; None when the puzzle is won.

    >>> hint(Puzzle.from_picture(["##", "#."]), ["??", "??"]).cells
    [(0, 0, '#'), (0, 1, '#')]
    """
    return hint_and_step(puzzle, grid)[0]


def mistakes(puzzle: Puzzle, grid: Iterable[str]) -> list[tuple[int, int]]:
    """The `(row, col)` of each mark that line logic proves wrong, in reading order."""
    return [(row, col) for row, col, _ in _corrections(puzzle, as_grid(grid, puzzle))]


def hint_and_step(puzzle: Puzzle, grid: Iterable[str]) -> tuple[Hint | None, Step | None]:
    """The hint, and for a deduction the step that explains it."""
    rows = as_grid(grid, puzzle)
    lines = (rows, transpose(rows))
    unfinished = _unfinished(puzzle, lines)
    if not any(unfinished):
        return None, None
    if wrong := _corrections(puzzle, rows):
        return _mistake(wrong), None
    axis, index, step = _easiest(list(_climbs(puzzle, lines)), unfinished)
    after = step.after
    cells = [
        (cell, index, after[cell]) if axis else (index, cell, after[cell])
        for cell in cells_of(step.fill | step.cross)
    ]
    return Hint("deduction", AXES[axis], index, step.technique, cells), step


def is_won(puzzle: Puzzle, rows: Sequence[str]) -> bool:
    """A win needs the filled squares only."""
    return not any(_unfinished(puzzle, (rows, transpose(rows))))


def _unfinished(puzzle: Puzzle, lines: Sequence[Sequence[str]]) -> list[int]:
    """For each axis, a bit for every line whose filled squares are not yet its clue."""
    return [
        sum(1 << index for index, line in enumerate(marks) if runs_of(line) != clues[index])
        for marks, clues in zip(lines, (puzzle.rows, puzzle.cols), strict=True)
    ]


@lru_cache(maxsize=8)
def _proved(puzzle: Puzzle) -> list[str]:
    return solve(puzzle).grid


def _corrections(puzzle: Puzzle, rows: Sequence[str]) -> list[Cell]:
    return [
        (row, col, right)
        for row, (marks, proved) in enumerate(zip(rows, _proved(puzzle), strict=True))
        for col, (mark, right) in enumerate(zip(marks, proved, strict=True))
        if mark != right and UNKNOWN not in (mark, right)
    ]


def _mistake(wrong: list[Cell]) -> Hint:
    """The line with most wrong marks, so that one slip of a stroke is one hint."""
    by_line: dict[tuple[int, int], list[Cell]] = {}
    for axis in (0, 1):
        for cell in wrong:
            by_line.setdefault((axis, cell[1] if axis else cell[0]), []).append(cell)
    (axis, index), cells = max(by_line.items(), key=lambda item: len(item[1]))
    return Hint("mistake", AXES[axis], index, None, cells)


def _climbs(puzzle: Puzzle, lines: Sequence[Sequence[str]]) -> Iterator[tuple[int, int, Climb]]:
    for axis, clues in enumerate((puzzle.rows, puzzle.cols)):
        for index, (clue, line) in enumerate(zip(clues, lines[axis], strict=True)):
            try:
                way_up = climb(clue, len(line), *to_masks(line))
            except Contradiction:
                # No mark is provably wrong, so these are marks made after line logic ran out.
                raise InvalidInput(
                    f"{AXES[axis]} {index + 1} no longer fits its clue, so a guess was wrong",
                    f"wrong_guess_{AXES[axis]}",
                    number=index + 1,
                ) from None
            if way_up:
                yield axis, index, way_up


def _easiest(climbs: list[tuple[int, int, Climb]], unfinished: list[int]) -> tuple[int, int, Step]:
    def gain(found: tuple[int, int, Step]) -> int:
        axis, index, step = found
        if unfinished[axis] >> index & 1:
            return worth(step)
        # A cross in a finished line is of use only to an unfinished line through it.
        return (step.cross & unfinished[1 - axis]).bit_count()

    for rung in range(len(RULES)):
        steps = [(axis, index, step) for axis, index, way in climbs if (step := way.up_to(rung))]
        if useful := list(filter(gain, steps)):
            return max(useful, key=gain)
    raise InvalidInput("no single line proves anything more", "stalled")
