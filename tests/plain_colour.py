"""Slow, obviously right colour logic to hold the fast code against. It uses none of it."""

from functools import cache
from itertools import groupby, product

from plain import columns

PALETTE = {"a": "#d62828", "b": "#1d6fd8", "c": "#f2c200"}


def runs(line):
    return tuple((len(list(group)), mark) for mark, group in groupby(line) if mark not in ".?")


@cache
def blank_placements(clue, length):
    """Every way to put empty squares before the first run, with a way to place the rest."""
    if not clue:
        return ["." * length]
    (run, colour), rest = clue[0], clue[1:]
    lines = (
        "." * lead + colour * run + tail
        for lead in range(length - run + 1)
        for tail in blank_placements(rest, length - run - lead)
    )
    return [line for line in lines if runs(line) == clue]


def placements(clue, line):
    """`line` holds marks, or for each square the set of marks that it may take."""
    return [
        candidate
        for candidate in blank_placements(tuple(clue), len(line))
        if all(may == "?" or mark in may for may, mark in zip(line, candidate, strict=True))
    ]


def shown(options):
    return "".join(min(marks) if len(marks) == 1 else "?" for marks in options)


def solve_line(clue, line):
    fitting = placements(clue, line)
    return shown(map(set, zip(*fitting, strict=True))) if fitting else None


def shared(clue, other):
    return {"."} | ({colour for _, colour in clue} & {colour for _, colour in other})


def solve(puzzle, by_sight=False):
    """The grid where line logic stalls, or None when some line has no placement."""
    grid, before = [[shared(row, col) for col in puzzle.cols] for row in puzzle.rows], None
    while grid != before:
        before = grid
        for clues in (puzzle.rows, puzzle.cols):
            lines = []
            for clue, line in zip(clues, grid, strict=True):
                if not (fitting := placements(clue, line)):
                    return None
                pairs = zip(line, map(set, zip(*fitting, strict=True)), strict=True)
                lines.append([old if by_sight and len(new) > 1 else new for old, new in pairs])
            grid = [list(line) for line in zip(*lines, strict=True)]
    return list(map(shown, grid))


def is_solution(puzzle, grid):
    return tuple(map(runs, grid)) == puzzle.rows and tuple(map(runs, columns(grid))) == puzzle.cols


def solutions(puzzle):
    rows = (blank_placements(clue, puzzle.width) for clue in puzzle.rows)
    return [list(grid) for grid in product(*rows) if is_solution(puzzle, grid)]


def random_picture(random, width, height, marks="..abc"):
    return ["".join(random.choices(marks, k=width)) for _ in range(height)]
