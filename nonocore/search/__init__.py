"""Finding the solutions of a puzzle that line logic cannot finish.

The puzzle becomes clauses, and a search that learns from each dead end decides them. Trying
squares one by one meets the same dead end again and again, and fails on puzzles this finds easy.
"""

from collections.abc import Callable, Iterator, Sequence

from nonocore.marks import EMPTY, UNKNOWN, colours_of, transpose
from nonocore.puzzle import Puzzle
from nonocore.search.clauses import line_clauses
from nonocore.search.learner import TRUE, Learner


class GaveUp(Exception):
    """The caller's budget ran out."""


def solutions(
    puzzle: Puzzle, grid: Sequence[str], keep_going: Callable[[], bool]
) -> Iterator[list[str]]:
    """Every solution that keeps the marks of `grid`. `keep_going` is asked before each step."""
    learner = Learner()

    def literals(mark: str, across: str, down: str) -> dict[str, int]:
        if mark == UNKNOWN:
            return {colour: learner.new_literal() for colour in across if colour in down}
        return {} if mark == EMPTY else {mark: TRUE}

    def mark_of(cell: dict[str, int]) -> str:
        return next((mark for mark, literal in cell.items() if learner.holds(literal)), EMPTY)

    downs = [colours_of(clue) for clue in puzzle.cols]
    rows = [
        [literals(mark, across, down) for mark, down in zip(row, downs, strict=True)]
        for row, across in zip(grid, map(colours_of, puzzle.rows), strict=True)
    ]
    lines = zip(
        puzzle.rows + puzzle.cols,
        [*grid, *transpose(grid)],
        [*rows, *zip(*rows, strict=True)],
        strict=True,
    )
    for clue, marks, cells in lines:
        if not keep_going():
            raise GaveUp
        # Line logic has already checked each finished line.
        if UNKNOWN in marks:
            for clause in line_clauses(clue, cells, learner.new_literal):
                learner.add(clause)

    while not learner.impossible:
        if not keep_going():
            raise GaveUp
        if learner.advance():
            yield ["".join(map(mark_of, row)) for row in rows]
            chosen = (literal for row in rows for cell in row for literal in cell.values())
            learner.add([literal ^ learner.holds(literal) for literal in chosen])
