"""Finding the solutions of a puzzle that line logic cannot finish.

The puzzle becomes clauses, and a search that learns from each dead end decides them. Trying
squares one by one meets the same dead end again and again, and fails on puzzles this finds easy.
"""

from collections.abc import Callable, Iterator, Sequence

from nonocore.marks import EMPTY, FILLED, UNKNOWN, transpose
from nonocore.puzzle import Puzzle
from nonocore.search.clauses import line_clauses
from nonocore.search.learner import FALSE, TRUE, Learner


class GaveUp(Exception):
    """The caller's budget ran out."""


def solutions(
    puzzle: Puzzle, grid: Sequence[str], keep_going: Callable[[], bool]
) -> Iterator[list[str]]:
    """Every solution that keeps the marks of `grid`. `keep_going` is asked before each step."""
    learner = Learner()
    known = {FILLED: TRUE, EMPTY: FALSE}
    rows = [
        [learner.new_literal() if mark == UNKNOWN else known[mark] for mark in row] for row in grid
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
            yield ["".join(FILLED if learner.holds(c) else EMPTY for c in row) for row in rows]
            learner.add([c ^ learner.holds(c) for row in rows for c in row])
