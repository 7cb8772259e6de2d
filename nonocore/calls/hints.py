"""Worker calls for the board: hints, what marks are checked against, and the grade."""

from functools import lru_cache

from nonocore.calls import PATIENCE
from nonocore.explain import hints
from nonocore.explain.grading import grading
from nonocore.explain.position import Position
from nonocore.explain.telling import told
from nonocore.model.puzzle import Puzzle, as_grid
from nonocore.solve.answers import answers_to
from nonocore.solve.work import Work, limited

_puzzle = lru_cache(maxsize=8)(Puzzle.from_id)


def next(id: str, grid: list[str]) -> Work[dict[str, object] | None]:
    """A hint, or `{"free": squares}` when only a free choice is left."""
    puzzle = _puzzle(id)
    position = Position(puzzle, as_grid(grid, puzzle))
    try:
        advice = yield from hints.advise(puzzle, position, PATIENCE)
    except hints.FreeChoice as choice:
        return {"free": choice.squares}
    return told(puzzle, position, advice) if advice else None


def solution(id: str) -> Work[str]:
    """The rows joined. With several solutions, or none found yet, only what line logic proves."""
    answers = answers_to(_puzzle(id))
    is_unique = (yield from limited(answers.count(), PATIENCE)) == 1
    return answers.found[0] if is_unique else answers.settled


def review(id: str, grid: list[str]) -> Work[dict[str, list[int]] | None]:
    """The numbers of the `wrong` squares, or of some that `clash`; None while it is undecided."""
    puzzle = _puzzle(id)
    found = yield from hints.review(answers_to(puzzle), "".join(as_grid(grid, puzzle)), PATIENCE)
    return found and {
        name: [row * puzzle.width + col for row, col, _ in cells]
        for name, cells in found._asdict().items()
    }


def grade(id: str) -> Work[dict[str, object]]:
    puzzle = _puzzle(id)
    graded = yield from grading(puzzle, PATIENCE)
    return vars(graded) | {"several": len(answers_to(puzzle).found) > 1}
