"""Line logic over a whole puzzle: sweep rows, then columns, until nothing changes."""

from dataclasses import dataclass

from nonocore.errors import Contradiction
from nonocore.line import deduce, why_nothing_fits
from nonocore.marks import MAX_LENGTH, UNKNOWN, to_text
from nonocore.puzzle import Puzzle

AXES = ("row", "column")

_BITS = tuple(1 << cell for cell in range(MAX_LENGTH))


@dataclass(frozen=True)
class Solution:
    """Row strings, with `?` where line logic stalls."""

    grid: list[str]
    solved: bool


class Masks:
    """A grid as masks, held both ways: `filled[0]` by row and `filled[1]` by column."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.clues = (puzzle.rows, puzzle.cols)
        self.filled = ([0] * puzzle.height, [0] * puzzle.width)
        self.empty = ([0] * puzzle.height, [0] * puzzle.width)
        # For each axis, a bit for every line that changed since it was last solved.
        self.stale = [(1 << puzzle.height) - 1, (1 << puzzle.width) - 1]

    def settle(self) -> int:
        """Mark all that line logic proves. Returns how many sweeps of one axis marked something."""
        sweeps = axis = 0
        while any(self.stale):
            sweeps += self._sweep(axis)
            axis = 1 - axis
        return sweeps

    def _sweep(self, axis: int) -> bool:
        clues, filled, empty = self.clues[axis], self.filled[axis], self.empty[axis]
        crossing_filled, crossing_empty = self.filled[1 - axis], self.empty[1 - axis]
        length = len(crossing_filled)
        stale = self.stale[axis]
        changed = 0
        while stale:
            bit = stale & -stale
            stale ^= bit
            index = bit.bit_length() - 1
            forced = deduce(clues[index], length, filled[index], empty[index])
            if forced is None:
                reason = why_nothing_fits(clues[index], length)
                raise Contradiction(f"{AXES[axis]} {index + 1}: {reason}", AXES[axis], index)
            new_filled, new_empty = forced[0] ^ filled[index], forced[1] ^ empty[index]
            filled[index], empty[index] = forced
            changed |= new_filled | new_empty
            # Written out, not `cells_of`: this is the solver's innermost loop.
            while new_filled:
                cell = new_filled.bit_length() - 1
                crossing_filled[cell] |= bit
                new_filled -= _BITS[cell]
            while new_empty:
                cell = new_empty.bit_length() - 1
                crossing_empty[cell] |= bit
                new_empty -= _BITS[cell]
        self.stale[axis] = 0
        self.stale[1 - axis] |= changed
        return changed != 0

    def grid(self) -> list[str]:
        width = len(self.clues[1])
        return [to_text(width, *row) for row in zip(self.filled[0], self.empty[0], strict=True)]


def solve(puzzle: Puzzle) -> Solution:
    """Settle all that one line at a time can. Raises `Contradiction` when the clues disagree.

    >>> solve(Puzzle.from_id("3x2:2//1/1.1/1"))
    Solution(grid=['#.#', '#..'], solved=True)
    """
    masks = Masks(puzzle)
    masks.settle()
    grid = masks.grid()
    return Solution(grid, UNKNOWN not in "".join(grid))
