"""The squares of the lessons' figures. There are tens of thousands, too many for a template."""

from collections.abc import Collection, Mapping, Sequence
from itertools import groupby

from markupsafe import Markup, escape

from nonocore.model.marks import EMPTY, FILLED, UNKNOWN
from nonosite.i18n.messages import Locale
from nonosite.markup.colour_styles import ColourStyle

_NAMES = {EMPTY: "empty", UNKNOWN: "unknown"}


def dress(mark: str, styles: Mapping[str, ColourStyle]) -> Markup:
    """The attributes of a square or a number in colour."""
    if mark not in styles:
        return Markup()
    return Markup(f' data-colour="{mark}" style="{escape(styles[mark].style)}"')


def strip_squares(
    line: str, fresh: Collection[int], is_numbered: bool, styles: Mapping[str, ColourStyle]
) -> Markup:
    """Where they are numbered, filled squares show which run they belong to."""
    squares, run = [], 0
    for cell, mark in enumerate(line):
        run += mark == FILLED != line[cell - 1 : cell]
        flags = ' data-fresh=""' * (cell in fresh) + (str(dress(mark, styles)) if styles else "")
        number = run if is_numbered and mark == FILLED else ""
        squares.append(f'<i data-holds="{_NAMES.get(mark, "filled")}"{flags}>{number}</i>')
    return Markup("".join(squares))


def spoken_squares(
    line: str, fresh: Collection[int], styles: Mapping[str, ColourStyle], locale: Locale
) -> str:
    parts = []
    for (mark, is_fresh), same in groupby((mark, at in fresh) for at, mark in enumerate(line)):
        key = f"strip.{'fresh' if is_fresh else 'stretch'}.{_NAMES.get(mark, 'filled')}"
        words = locale.t(key, count=len([*same]))
        parts.append(f"{words} ({styles[mark].name})" if mark in styles else words)
    return ", ".join(parts)


def square_paths(
    grid: Sequence[str], fresh: Collection[tuple[int, int]], mark: str, is_fresh: bool, shape: str
) -> str:
    """An SVG path with the shape on each such square, 20 units apart."""
    return "".join(
        f"M{20 * col} {20 * row}{shape}"
        for row, line in enumerate(grid)
        for col, one in enumerate(line)
        if one == mark and ((row, col) in fresh) == is_fresh
    )
