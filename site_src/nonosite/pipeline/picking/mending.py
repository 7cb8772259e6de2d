"""Change the fewest doubtful squares that make a picture a fair puzzle, and break no outline."""

from collections.abc import Callable, Iterator
from itertools import islice

import numpy as np

from nonocore.solve.outline import keeps_outline
from nonosite.pipeline.carve import Labels, Mask
from nonosite.pipeline.picking.tries import Try

_CHOICES = 10
# One change is allowed for so many squares, and two more.
_SQUARES_A_CHANGE = 90
# A change among squares like the old one makes a dent or a bump, which shows.
_BUMP_COST = 0.2
# A share of the squares, and a number of them, past which no few changes will do.
_HOPELESS, _MOST_FAULTS = 0.7, 600

Faults = Callable[[Labels], Mask]
"""The squares that keep a picture from being the puzzle that is wanted."""


def mended(trial: Try, faults_of: Faults) -> Labels | None:
    """Each step takes the change that leaves fewest faults. None when too many are needed."""
    squares, faults = trial.squares, faults_of(trial.squares)
    if faults.mean() > _HOPELESS or faults.sum() > _MOST_FAULTS:
        return None
    while faults.any():
        best, fewest = squares, faults
        for changed in islice(_changes(trial, squares, faults), _CHOICES):
            if (left := faults_of(changed)).sum() < fewest.sum():
                best, fewest = changed, left
            if fewest.sum() <= faults.sum() // 3:
                break
        if best is squares or (best != trial.squares).sum() > 2 + best.size // _SQUARES_A_CHANGE:
            return None
        squares, faults = best, fewest
    return _without_needless(trial, squares, faults_of)


def _changes(trial: Try, squares: Labels, faults: Mask) -> Iterator[Labels]:
    """A faulty square takes a neighbour's mark: those first that show least."""
    plan = trial.plan
    framed = np.pad(squares, 1)
    beside = np.stack([framed[:-2, 1:-1], framed[2:, 1:-1], framed[1:-1, :-2], framed[1:-1, 2:]])
    marks = np.arange(len(trial.votes))[:, None, None]
    alike = (beside[:, None] == marks).sum(axis=0)
    costs = (trial.votes.max(axis=0) - trial.votes - _BUMP_COST * alike).round(6)
    allowed = faults & (squares == trial.squares) & (squares != marks) & (alike > 0)
    rows, seen = plan.rows(squares), set()
    for mark, row, col in np.argwhere(allowed)[np.argsort(costs[allowed], kind="stable")].tolist():
        changed = _with(trial, squares, row, col, mark)
        after = plan.rows(changed)
        if after not in seen and _keeps_outlines(rows, after, row):
            seen.add(after)
            yield changed


def _with(trial: Try, squares: Labels, row: int, col: int, mark: int) -> Labels:
    changed: Labels = squares.copy()
    changed[row, [col, -1 - col] if trial.plan.mirrored else col] = mark
    return changed


def _keeps_outlines(before: tuple[str, ...], after: tuple[str, ...], row: int) -> bool:
    """A mirrored pair of squares may lie side by side, so each is judged after the other."""
    picture = list(before)
    for col, (old, new) in enumerate(zip(before[row], after[row], strict=True)):
        if old != new:
            if not keeps_outline(picture, row, col, new):
                return False
            picture[row] = after[row][: col + 1] + before[row][col + 1 :]
    return True


def _without_needless(trial: Try, squares: Labels, faults_of: Faults) -> Labels:
    """A later change may have done the work of an earlier one."""
    for row, col in np.argwhere(squares != trial.squares).tolist():
        undone = _with(trial, squares, row, col, trial.squares[row, col])
        is_whole = _keeps_outlines(trial.plan.rows(squares), trial.plan.rows(undone), row)
        if is_whole and not faults_of(undone).any():
            squares = undone
    return squares
