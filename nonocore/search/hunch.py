"""Guesses at the picture of a black-and-white puzzle, by belief propagation.

Each line tells the lines that cross it the odds that each square is filled, given what they told
it. Each round also leans on the last one's beliefs, harder and harder so that they set into one
picture. A hunch proves nothing: it only tells the search what to try first.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from operator import add, mul, sub, truediv
from random import Random
from typing import NamedTuple

from nonocore.marks import Clue
from nonocore.puzzle import Puzzle

_FIRST_ODDS = 5.0
_LONGEST_ODDS = 1e6
# A whole line's odds, multiplied together, must fit in a float.
_LARGEST_PRODUCT = 1e270
_ROUNDING = 1e-12


class Temper(NamedTuple):
    rounds: int
    # The power of its odds by which the last round leans on the one before.
    lean: float
    # The share of a hunch that comes from earlier rounds, so that a square that wavers is unsure.
    memory: float


def hunches(puzzle: Puzzle, temper: Temper, seed: int) -> Iterator[list[float]]:
    """After each round, the odds that each square is filled, row after row."""
    rounds, lean, memory = temper
    width, area = puzzle.width, puzzle.width * puzzle.height
    most = min(_LONGEST_ODDS, _LARGEST_PRODUCT ** (1 / max(width, puzzle.height)))
    least = 1 / most

    def bounded(odds: Iterable[float]) -> list[float]:
        return [least if one < least else most if one > most else one for one in odds]

    rows = [slice(start, start + width) for start in range(0, area, width)]
    cols = [slice(start, None, width) for start in range(width)]
    by_rows, leaning, hunch = ([1.0] * area for _ in range(3))
    draw = Random(seed).random
    by_cols = [_FIRST_ODDS ** (2 * draw() - 1) if seed else 1.0 for _ in range(area)]
    for done in range(rounds):
        for clues, lines, told, heard in (
            (puzzle.rows, rows, by_rows, by_cols),
            (puzzle.cols, cols, by_cols, by_rows),
        ):
            for clue, line in zip(clues, lines, strict=True):
                odds = bounded(map(mul, heard[line], leaning[line]))
                told[line] = [
                    (chance + _ROUNDING) / (1 + _ROUNDING - chance) / given
                    for chance, given in zip(chances(clue, odds), odds, strict=True)
                ]
        beliefs = list(map(mul, map(mul, by_rows, by_cols), leaning))
        power = lean * done / rounds
        leaning = [odds**power for odds in bounded(beliefs)]
        hunch = [new * (old / new) ** memory for old, new in zip(hunch, beliefs, strict=True)]
        yield hunch


def chances(clue: Clue, odds: Sequence[float]) -> Iterator[float]:
    """How likely each square is to be filled, if a placement weighs the product of its odds."""
    shifts = len(odds) + 2 - sum(clue) - len(clue)
    products = list(accumulate(odds, mul, initial=1.0))

    # For each run and each shift of it: its own weight, and that with all the runs before it.
    from_left = []
    before, start = [1.0] * shifts, 0
    for run in clue:
        starts, ends = slice(start, start + shifts), slice(start + run, start + run + shifts)
        own = list(map(truediv, products[ends], products[starts]))
        so_far = list(map(mul, own, before))
        from_left.append((starts, ends, own, so_far))
        before = list(accumulate(so_far))
        start += run + 1

    # The chance rises where a run may start, and falls where it would end.
    rises = [0.0] * (len(odds) + 1)
    after = [1 / before[-1]] * shifts
    for starts, ends, own, so_far in reversed(from_left):
        placed = list(map(mul, so_far, after))
        rises[starts] = map(add, rises[starts], placed)
        rises[ends] = map(sub, rises[ends], placed)
        after = list(accumulate(map(mul, own[::-1], after[::-1])))[::-1]
    return accumulate(rises[:-1])
