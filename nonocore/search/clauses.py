"""One line as clauses, over its cells and statements of the form "run k starts at p or later"."""

from collections.abc import Callable, Iterator, Sequence

from nonocore.marks import Clue, shortest_length
from nonocore.search.learner import FALSE, TRUE


def line_clauses(
    clue: Clue, cells: Sequence[int], new_literal: Callable[[], int]
) -> Iterator[Sequence[int]]:
    """`cells` holds the literal "is filled" of each cell. The clue has a run, and fits the line."""
    length = len(cells)
    slack = length - shortest_length(clue)
    # For each run, by cell: whether the run lies wholly after the cell, and wholly before it.
    afters, befores = [], []
    earliest = 0
    for run in clue:
        starts_later = [new_literal() for _ in range(slack)]
        after = [TRUE] * earliest + starts_later + [FALSE] * (length - earliest - slack)
        afters.append(after)
        befores.append([FALSE] * run + [literal ^ 1 for literal in after[: length - run]])
        earliest += run + 1

    for k, (after, before) in enumerate(zip(afters, befores, strict=True)):
        for cell in range(length):
            if after[cell] == TRUE or before[cell] == TRUE:
                continue
            yield after[cell], before[cell], cells[cell]
            if after[cell] != FALSE:
                if cell:
                    yield after[cell] ^ 1, after[cell - 1]
                if k + 1 < len(clue):
                    yield after[cell] ^ 1, afters[k + 1][cell + clue[k] + 1]

    # A cell that one run is before and the next is after lies in the gap between them.
    edge = [TRUE] * length
    for before, after in zip([edge, *befores], [*afters, edge], strict=True):
        for cell in range(length):
            if FALSE not in (before[cell], after[cell]):
                yield before[cell] ^ 1, after[cell] ^ 1, cells[cell] ^ 1
