"""The fast path's grid solver: all the lines of one axis at once, each in a *lane* of one integer.

A clue is an automaton with a state for each filled square and each gap, where only a gap may
repeat. A pass along the cells finds the states that can be reached, and a pass back keeps those
that lead to the end. A cell may be filled if a filled state is left, and empty if a gap is.

The grid is two planes of lanes, one above the other: what may be empty, and what may be filled.
"""

from functools import lru_cache
from operator import itemgetter

from nonocore.model.clues import Lengths, with_marks
from nonocore.solve import small_grid
from nonocore.solve.breaks import broken_line

# Above a lane's runs lie the last gap and a bit to carry into; below, the first gap and a guard.
_SPARE = 4
# The digits of the two planes, added as "0" or "1" and twice "0" or "1".
_MARK_OF_SUM = bytes.maketrans(b"\x91\x92\x93", b".#?")


class _Lanes:
    """The constants for `count` lines of `length` cells. A lane's first cell is its top bit."""

    def __init__(self, count: int, length: int) -> None:
        self.length = length
        self.width = width = length + _SPARE
        self.plane = plane = count * width
        self.lowest = lowest = int("1".zfill(width) * count, 2)
        self.tops = lowest << width - 1
        self.below_tops = self.tops - lowest
        self.cells = lowest * ((1 << length) - 1 << _SPARE)
        self.run_states = [(1 << run) - 1 << width - 2 - run for run in range(length + 1)]
        both = lowest | lowest << plane
        #: What a sweep needs, to be unpacked at once.
        self.for_sweep = (
            plane,
            range(width - 1, _SPARE - 1, -1),
            both,
            (1 << width - 1) - 1,
            3 * lowest << width - 3,
            (both << width - 1) - both,
            both << width - 1,
            f"0{2 * plane}b",
            itemgetter(
                *(
                    slice(at + cell, at + plane, width)
                    for at in (0, plane)
                    for cell in range(length)
                )
            ),
        )
        #: Cuts a plane's text into rows: if the lanes are rows, and if they are columns.
        self.rows = (
            [slice(at, at + length) for at in range(0, plane, width)],
            [slice(cell, plane, width) for cell in range(length)],
        )


_lanes = lru_cache(maxsize=32)(_Lanes)


def settle(rows: tuple[Lengths, ...], cols: tuple[Lengths, ...]) -> tuple[list[str], int]:
    """All that line logic proves, and how many sweeps of one axis marked something."""
    is_small = len(rows) <= small_grid.MAX_SIDE >= len(cols)
    return small_grid.settle(rows, cols) if is_small else settle_in_lanes(rows, cols)


def settle_in_lanes(rows: tuple[Lengths, ...], cols: tuple[Lengths, ...]) -> tuple[list[str], int]:
    height, width = len(rows), len(cols)
    across, down = _lanes(height, width), _lanes(width, height)
    possible = _overlaps(across, rows)
    sweeps = int(possible != across.cells | across.cells << across.plane)
    automata = (_automata(across, rows), _automata(down, cols))
    *_, digits, crossing = across.for_sweep
    axis = 0
    while True:
        grid = int("0000".join(crossing(format(possible, digits))), 2) << _SPARE
        axis = 1 - axis
        lanes, now, gaps, states = automata[axis]
        plane, cells, lowest, spread, ends, below_tops, tops, digits, crossing = lanes.for_sweep
        reached = []
        for cell in cells:
            allowed = (grid >> cell & lowest) * spread & states
            now = (now << 1 | now & gaps) & (allowed | allowed >> plane)
            reached.append(now)
        now &= ends
        if broken := (now + lanes.below_tops & lanes.tops) ^ lanes.tops:
            index = (plane - broken.bit_length()) // lanes.width
            raise broken_line(axis, index, with_marks((rows, cols)[axis][index]), lanes.length)
        if grid.bit_count() == width * height:
            break
        possible = 0
        for before in reversed(reached):
            now &= before
            possible = possible >> 1 | ((now | now << plane) & states) + below_tops & tops
            now = now >> 1 | now & gaps
        if possible == grid:
            break
        sweeps += 1
    bits = format(grid, digits).encode()
    sums = int.from_bytes(bits[:plane]) + 2 * int.from_bytes(bits[plane:])
    text = sums.to_bytes(plane).translate(_MARK_OF_SUM).decode("latin-1")
    return [text[row] for row in lanes.rows[axis]], sweeps


def _overlaps(lanes: _Lanes, rows: tuple[Lengths, ...]) -> int:
    """The first sweep, over blank rows, which is only arithmetic."""
    length, width = lanes.length, lanes.width
    filled = empty = 0
    for index, clue in enumerate(rows):
        slack = length + 1 - sum(clue) - len(clue)
        if slack < 0:
            raise broken_line(0, index, with_marks(clue), length)
        lane = 0
        for run in clue:
            lane <<= run + 1
            if run > slack:
                lane += (1 << run - slack) - 1
        filled = filled << width | lane << slack + _SPARE
        empty <<= width
        if not (slack and clue):
            empty |= ((1 << length) - 1 ^ lane) << _SPARE
    return (lanes.cells ^ filled) << lanes.plane | lanes.cells ^ empty


def _automata(lanes: _Lanes, clues: tuple[Lengths, ...]) -> tuple[_Lanes, int, int, int]:
    """The states to start in, those that are gaps, and those of each plane."""
    run_states, length, width = lanes.run_states, lanes.length, lanes.width
    fills = 0
    for clue in clues:
        lane = 0
        for run in clue:
            lane = lane >> run + 1 | run_states[run] if run <= length else 1
            if lane & 3:
                lane = 1  # Too long: with no first gap to start in, the lane has no way through.
                break
        fills = fills << width | lane
    gaps = lanes.below_tops ^ fills
    return lanes, (fills | lanes.tops) - lanes.lowest & gaps, gaps, fills | gaps << lanes.plane
