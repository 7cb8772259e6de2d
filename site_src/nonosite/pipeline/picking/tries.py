"""Ways to lay a grid over a plan, each with the squares that it gives."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from scipy import ndimage

from nonosite.pipeline.carve import Labels, Mask
from nonosite.pipeline.colour import Floats, lab_of
from nonosite.pipeline.picking.grid import Grid, cover, even_grid, fit_grid, spread
from nonosite.pipeline.picking.painting import DARK_LIGHTNESS
from nonosite.pipeline.picking.plan import Plan, pieces

_MARGINS = ((0.0, 0.0), (0.3, 0.3), (0.4, 0.0), (0.0, 0.4))
# Thin outlines are seldom line-solvable, so the last ones draw them bolder.
_CUT_OFFS = (0.5, 0.58, 0.42, 0.33, 0.22)
_SHARPEN = 0.4
# In colour: what a dark paint counts for, which keeps eyes and outlines, and the cut-off.
_COLOUR_CUT_OFFS = ((1.5, 0.5), (1.0, 0.5), (2.2, 0.38))
_ENOUGH_INK = 0.8
# What it costs to lose a line as long as the picture is wide, and to lose them all.
_LINE_COST, _MOST_LINE_COST = 0.15, 0.6
_CRUMB_COST, _BREAK_COST = 1.5, 0.012


@dataclass(frozen=True)
class Try:
    """`votes` has a layer for each mark, and a square takes the one that leads there.

    `lines` has the length of the drawing's thin lines in each square, in squares.
    """

    plan: Plan
    grid: Grid = field(repr=False)
    votes: Floats = field(repr=False)
    lines: Floats | None = field(default=None, repr=False)

    @cached_property
    def squares(self) -> Labels:
        squares: Labels = self.votes.argmax(axis=0)
        return squares

    @cached_property
    def shortfall(self) -> float:
        """Above 0 when much of the ink is lost, which a wide background hides from likeness."""
        ink = self.plan.marks > 0
        return max(0, _ENOUGH_INK - float((spread(self.squares, self.grid)[ink] > 0).mean()))

    def likeness(self, squares: Labels) -> float:
        """Less for lone squares, and for each piece that has broken off."""
        breaks = max(0, pieces(squares) - self.plan.pieces)
        flaws = _CRUMB_COST * _crumbs(squares) / squares.size + _BREAK_COST * breaks
        worth = self.plan.worth * (1 - self._lines_lost(squares))
        return round((self.plan.likeness(squares, self.grid) - flaws) * worth, 6)

    def _lines_lost(self, squares: Labels) -> float:
        """A square shows one line at most, and only if it differs from a neighbour."""
        if self.lines is None:
            return 0
        framed = np.pad(squares, 1)
        beside = framed[:-2, 1:-1], framed[2:, 1:-1], framed[1:-1, :-2], framed[1:-1, 2:]
        shown = np.minimum(self.lines, 1)[(squares != beside).any(axis=0)].sum()
        cost = min(_MOST_LINE_COST, _LINE_COST * self.lines.sum() / max(squares.shape))
        return float(cost * (1 - shown / self.lines.sum()))


def tries(plan: Plan, rows: int, cols: int, thin_lines: Mask | None) -> Iterator[Try]:
    """The grid that follows the edges, then even ones at each offset; each at every cut-off."""
    layers = plan.layers
    if rows > layers.shape[1] / 2 or cols > layers.shape[2] / 2:
        return
    margins = [pair for pair in _MARGINS if pair[0] == pair[1] or not plan.mirrored]
    grids = [fit_grid(layers if plan.paints else layers[1:], rows, cols, plan.mirrored)]
    for grid in grids + [even_grid(layers, rows, cols, pair) for pair in margins]:
        shares, lines = cover(layers, grid), None
        if thin_lines is not None:
            lines = cover(thin_lines[None].astype(float), grid)[0] * layers.shape[1] / rows
        if plan.mirrored:
            shares = (shares + shares[..., ::-1]) / 2
        for votes in _colour_votes(shares, plan) if plan.paints else _ink_votes(shares[1]):
            yield Try(plan, grid, votes.round(6), lines)


def _ink_votes(ink: Floats) -> Iterator[Floats]:
    for cut_off in _CUT_OFFS:
        lead = _lead(ink, cut_off)
        yield np.stack([-lead, lead])


def _colour_votes(shares: Floats, plan: Plan) -> Iterator[Floats]:
    """First whether a square is filled at all, or the outline would fray where two paints meet."""
    is_dark = lab_of(plan.paints)[:, 0] < DARK_LIGHTNESS
    for dark, cut_off in _COLOUR_CUT_OFFS:
        paints = shares[1:] * np.where(is_dark, dark, 1)[:, None, None]
        lead = _lead(1 - shares[0], cut_off)
        yield np.concatenate([-lead[None], lead + paints - paints.max(axis=0)])


def _lead(share: Floats, cut_off: float) -> Floats:
    """The cut-off follows the surroundings, so that thin lines survive, black or white."""
    sharpened = share - _SHARPEN * (ndimage.uniform_filter(share, 3, mode="constant") - 0.5)
    return np.where(share > 0.08, sharpened - cut_off, -0.5)


def _crumbs(squares: Labels) -> int:
    """How many squares have no neighbour like them."""
    around = np.lib.stride_tricks.sliding_window_view(np.pad(squares, 1), (3, 3))
    return int(((around == squares[..., None, None]).sum(axis=(2, 3)) == 1).sum())
