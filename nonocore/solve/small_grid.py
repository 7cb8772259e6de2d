"""The fast path for a small grid, whose lines have so few placements that listing them is quickest.

A placement is a bit for the mark that it makes in each square: three bits a square, in reading
order, so that the grid's octal digits are its marks. A sweep joins the placements that still fit.
"""

from functools import lru_cache
from itertools import product

from nonocore.model.clues import Lengths, lengths_of, runs_of, with_marks
from nonocore.solve.breaks import broken_line

#: Past this side, the lanes of `one_colour_grid` are quicker.
MAX_SIDE = 8

_BITS = {".": 1, "#": 2}
_MARKS = bytes.maketrans(b"123", b".#?")


class _Shape:
    """Every placement of every line, by axis, index and clue."""

    def __init__(self, height: int, width: int) -> None:
        self.rows = [slice(at, at + width) for at in range(0, height * width, width)]
        self.lines = (_lines(height, 3 * width, width, 3), _lines(width, 3, height, 3 * width))
        #: The lowest bit of every square.
        self.lowest = int("1" * height * width, 8)


def _lines(count: int, spacing: int, length: int, pitch: int) -> list[dict[Lengths, list[int]]]:
    """`spacing` bits lie between two lines, and `pitch` between two squares of a line."""
    last: dict[Lengths, list[int]] = {}
    for marks in product(_BITS, repeat=length):
        bits = sum(_BITS[mark] << pitch * at for at, mark in enumerate(reversed(marks)))
        last.setdefault(lengths_of(runs_of("".join(marks))), []).append(bits)
    return [
        {clue: [bits << spacing * above for bits in found] for clue, found in last.items()}
        for above in reversed(range(count))
    ]


_shape = lru_cache(maxsize=MAX_SIDE**2)(_Shape)


def settle(rows: tuple[Lengths, ...], cols: tuple[Lengths, ...]) -> tuple[list[str], int]:
    """All that line logic proves, and how many sweeps of one axis marked something."""
    shape = _shape(len(rows), len(cols))
    across, down = shape.lines
    listed: tuple[list[int], list[int]] = ([], [])
    for index, clue in enumerate(rows):
        listed[0].extend(across[index].get(clue, ()))
    for index, clue in enumerate(cols):
        listed[1].extend(down[index].get(clue, ()))
    lowest = shape.lowest
    grid, axis, sweeps = 3 * lowest, 0, 0
    while True:
        possible = 0
        for placement in listed[axis]:
            if placement & grid == placement:
                possible |= placement
        if (possible | possible >> 1) & lowest != lowest:
            # The empty clue's placement has the lowest bit of each square of its line.
            index = [possible & 3 * line[()][0] for line in shape.lines[axis]].index(0)
            length = len((cols, rows)[axis])
            raise broken_line(axis, index, with_marks((rows, cols)[axis][index]), length)
        if possible != grid:
            sweeps += 1
        elif sweeps or axis:
            break
        grid, axis = possible, 1 - axis
    text = (b"%o" % grid).translate(_MARKS).decode()
    return [text[row] for row in shape.rows], sweeps
