"""The parts of a grid's HTML that are easier, or much faster, to make outside a template."""

from functools import cache

from markupsafe import Markup

from nonocore import Puzzle
from nonocore.marks import marked_runs

# Past these a phone cannot show the whole grid with readable clues. `grid/view.js` has them too.
_LARGE_SIDE, _LONG_CLUE = 15, 8


def is_large(puzzle: Puzzle) -> bool:
    longest = max(map(len, (*puzzle.rows, *puzzle.cols)))
    return max(puzzle.width, puzzle.height) > _LARGE_SIDE or longest > _LONG_CLUE


def grid_style(puzzle: Puzzle) -> str:
    """The measures that `grid/view.css` lays a grid out by."""
    across = max(
        sum(len(str(run)) + 1 for run, _ in marked_runs(clue)) or 2 for clue in puzzle.rows
    )
    down = max(len(clue) or 1 for clue in puzzle.cols)
    return f"--cols:{puzzle.width};--rows:{puzzle.height};--across:{across};--down:{down}"


@cache
def blank_squares(row: int, width: int) -> Markup:
    square = '<div role="gridcell" data-row="{}" data-col="{}" data-mark="unknown"></div>'
    return Markup("".join(square.format(row, col) for col in range(width)))
