"""The parts of a grid's HTML that are easier, or much faster, to make outside a template."""

from collections.abc import Mapping
from functools import lru_cache

from markupsafe import Markup

from nonocore import Puzzle
from nonocore.model.clues import Clue
from nonocore.model.marks import FILLED
from nonosite.markup.colour_styles import ColourStyle

# Past these a phone cannot show the whole grid with readable clues. `grid/view.js` has them too.
_LARGE_SIDE, _LONG_CLUE = 15, 8
# Short, since the dated pages hold 300,000. The board puts its own squares in their place.
_SQUARE = "<i role=gridcell></i>"


@lru_cache(maxsize=8)
def is_large(puzzle: Puzzle) -> bool:
    longest = max(map(len, (*puzzle.rows, *puzzle.cols)))
    return max(puzzle.width, puzzle.height) > _LARGE_SIDE or longest > _LONG_CLUE


@lru_cache(maxsize=8)
def grid_style(puzzle: Puzzle) -> str:
    """The measures that `grid/view.css` lays a grid out by."""
    across = max(sum(len(str(run)) + 1 for run, _ in clue) or 2 for clue in puzzle.clues[0])
    down = max(len(clue) or 1 for clue in puzzle.cols)
    return f"--cols:{puzzle.width};--rows:{puzzle.height};--across:{across};--down:{down}"


def grid_lines(puzzle: Puzzle, inks: Mapping[str, ColourStyle]) -> tuple[Markup, Markup]:
    """The columns' clues, and the rows with theirs."""
    return _lines(puzzle, tuple(inks.items()))


# A day's pages are written together, one in each language.
@lru_cache(maxsize=8)
def _lines(puzzle: Puzzle, pairs: tuple[tuple[str, ColourStyle], ...]) -> tuple[Markup, Markup]:
    columns = "".join(_clue("columnheader", clue, pairs) for clue in puzzle.clues[1])
    rows = "".join(
        f"<div role=row>{_clue('rowheader', clue, pairs)}{_SQUARE * puzzle.width}</div>\n"
        for clue in puzzle.clues[0]
    )
    return Markup(columns), Markup(rows)


# A year of dailies in seven languages has 55,000 clues, and few differ.
@lru_cache(maxsize=4096)
def _clue(role: str, clue: Clue, inks: tuple[tuple[str, ColourStyle], ...]) -> Markup:
    runs = (_run(run, dict(inks).get(mark)) for run, mark in clue or [(0, FILLED)])
    return Markup("<div role={}>{}</div>").format(role, Markup().join(runs))


def _run(length: int, ink: ColourStyle | None) -> Markup:
    wide = Markup(' class="nono-wide"' if length > 9 else "")
    if not ink:
        return Markup("<span{}>{}</span> ").format(wide, length)
    return Markup(
        '<span{wide} title="{ink.name}" style="--colour:{ink.colour};--on-colour:{ink.contrast}">'
        '{length}<span class="nono-sr"> {ink.name}</span></span> '
    ).format(wide=wide, ink=ink, length=length)
