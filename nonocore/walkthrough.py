"""A whole solve as a list of moves to read, from a blank grid to the win or to a stall."""

from dataclasses import dataclass

from nonocore.errors import InvalidInput
from nonocore.hints import hint_and_step, is_won
from nonocore.marks import UNKNOWN, Clue, runs_of, transpose
from nonocore.puzzle import Puzzle
from nonocore.solver import AXES
from nonocore.techniques import line_steps
from nonocore.techniques.step import Step


@dataclass(frozen=True)
class Move:
    """The steps taken in one line. A sweep `passed` some unfinished lines on its way there."""

    axis: str
    index: int
    clue: Clue
    steps: list[Step]
    passed: list[int]


def by_sweeps(puzzle: Puzzle) -> list[Move]:
    """All the rows, then all the columns, and again, taking all that each line gives."""
    moves: list[Move] = []
    lines = [UNKNOWN * puzzle.width] * puzzle.height
    before = -1
    while before < len(moves):
        before = len(moves)
        for axis, clues in zip(AXES, (puzzle.rows, puzzle.cols), strict=True):
            passed: list[int] = []
            for index, clue in enumerate(clues):
                if is_won(puzzle, lines if axis == "row" else transpose(lines)):
                    return moves
                if steps := line_steps(clue, lines[index]):
                    moves.append(Move(axis, index, clue, steps, passed))
                    lines[index] = steps[-1].after
                    passed = []
                elif runs_of(lines[index]) != clue:
                    passed.append(index)
            lines = transpose(lines)
    return moves


def by_hints(puzzle: Puzzle) -> list[Move]:
    """The easiest step each time, exactly as the board's hints give them."""
    moves: list[Move] = []
    grid = [[UNKNOWN] * puzzle.width for _ in puzzle.rows]
    while True:
        try:
            found, step = hint_and_step(puzzle, map("".join, grid))
        except InvalidInput:  # Stalled: the grid itself is well formed and holds no guess.
            return moves
        if not (found and step):
            return moves
        clues = puzzle.rows if found.axis == "row" else puzzle.cols
        moves.append(Move(found.axis, found.index, clues[found.index], [step], []))
        for row, col, mark in found.cells:
            grid[row][col] = mark
