"""The parts of a grid's HTML that are easier, or much faster, to make outside a template."""

from functools import cache

from markupsafe import Markup

from nonocore import Puzzle


def grid_style(puzzle: Puzzle) -> str:
    """The measures that `grid.css` lays a grid out by."""
    across = max(sum(len(str(run)) + 1 for run in clue or (0,)) for clue in puzzle.rows)
    down = max(len(clue) or 1 for clue in puzzle.cols)
    return f"--cols:{puzzle.width};--rows:{puzzle.height};--across:{across};--down:{down}"


@cache
def blank_squares(row: int, width: int) -> Markup:
    square = '<div role="gridcell" data-row="{}" data-col="{}" data-mark="unknown"></div>'
    return Markup("".join(square.format(row, col) for col in range(width)))
