"""Worker calls for the board: hints, wrong marks and the grade."""

from nonocore import grading, hints
from nonocore.puzzle import Puzzle
from nonocore.techniques.explanation import explanation


def next(id: str, grid: list[str]) -> dict[str, object] | None:
    puzzle = Puzzle.from_id(id)
    found, step = hints.hint_and_step(puzzle, grid)
    if not found:
        return None
    clue = (puzzle.rows if found.axis == "row" else puzzle.cols)[found.index]
    return vars(found) | (explanation(clue, step) if step else {})


def mistakes(id: str, grid: list[str]) -> list[tuple[int, int]]:
    return hints.mistakes(Puzzle.from_id(id), grid)


def last_correct(id: str, grids: list[list[str]]) -> int:
    """The index of the last grid with no wrong mark; -1 when each has one."""
    puzzle = Puzzle.from_id(id)
    for index in reversed(range(len(grids))):
        if not hints.mistakes(puzzle, grids[index]):
            return index
    return -1


def grade(id: str) -> dict[str, object]:
    return vars(grading.grade(Puzzle.from_id(id)))
