"""How hard a puzzle is: the hardest rule it calls for, and how many sweeps it takes."""

from dataclasses import dataclass

from nonocore.marks import UNKNOWN, cells_of
from nonocore.puzzle import Puzzle
from nonocore.solver import Masks
from nonocore.techniques import TECHNIQUES
from nonocore.techniques.ladder import FIRST_COUNTING, FIRST_PUSHING, RULES, Climb, climb
from nonocore.techniques.step import Step

LEVELS = ("gentle", "steady", "tricky", "tough")


@dataclass(frozen=True)
class Grade:
    """Where line logic stalls, the level is tough and the rest describes the solve so far."""

    level: str
    sweeps: int
    techniques: tuple[str, ...]
    solvable: bool


def grade(puzzle: Puzzle) -> Grade:
    """Raises `Contradiction` when line logic shows that the clues disagree."""
    masks = Masks(puzzle)
    sweeps = masks.settle()
    solvable = not any(UNKNOWN in row for row in masks.grid())
    hardest, used = _Walk(puzzle).finish()
    level = _level(hardest, sweeps) if solvable else LEVELS[-1]
    return Grade(level, sweeps, tuple(name for name in TECHNIQUES if name in used), solvable)


def _level(hardest: int, sweeps: int) -> str:
    """One level up for each of these that holds."""
    trials = (hardest >= FIRST_COUNTING, hardest >= FIRST_PUSHING, sweeps >= 6, sweeps >= 10)
    return LEVELS[min(sum(trials), len(LEVELS) - 1)]


class _Walk:
    """A solve that always uses the easiest rule that works, on every line where it does."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._clues = (puzzle.rows, puzzle.cols)
        self._filled = ([0] * puzzle.height, [0] * puzzle.width)
        self._empty = ([0] * puzzle.height, [0] * puzzle.width)
        self._changed = [(1 << puzzle.height) - 1, (1 << puzzle.width) - 1]
        self._climbs: dict[tuple[int, int], Climb] = {}

    def finish(self) -> tuple[int, set[str]]:
        """The hardest rung reached, and the techniques used."""
        hardest = 0
        used = set()
        while self._reread():
            rung, steps = self._easiest()
            hardest = max(hardest, rung)
            for (axis, index), step in steps:
                used.add(step.technique)
                self._mark(self._filled, axis, index, step.fill)
                self._mark(self._empty, axis, index, step.cross)
        return hardest, used

    def _reread(self) -> bool:
        """Bring the changed lines up to date. False when no line has anything to give."""
        for axis, clues in enumerate(self._clues):
            length = len(self._clues[1 - axis])
            filled, empty = self._filled[axis], self._empty[axis]
            for index in cells_of(self._changed[axis]):
                if way_up := climb(clues[index], length, filled[index], empty[index]):
                    self._climbs[axis, index] = way_up
                else:
                    self._climbs.pop((axis, index), None)
        self._changed = [0, 0]
        return bool(self._climbs)

    def _easiest(self) -> tuple[int, list[tuple[tuple[int, int], Step]]]:
        for rung in range(len(RULES)):
            steps = [(at, step) for at, way in self._climbs.items() if (step := way.up_to(rung))]
            if steps:
                break
        return rung, steps

    def _mark(self, marks: tuple[list[int], list[int]], axis: int, index: int, new: int) -> None:
        marks[axis][index] |= new
        for cell in cells_of(new):
            marks[1 - axis][cell] |= 1 << index
        self._changed[axis] |= 1 << index
        self._changed[1 - axis] |= new
