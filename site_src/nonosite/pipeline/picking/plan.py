"""What a puzzle aims at: a mark for every pixel, and how near a grid of squares comes to that."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from scipy import ndimage

from nonocore.model.marks import COLOURS, EMPTY, FILLED
from nonosite.pipeline.carve import Labels, Mask
from nonosite.pipeline.colour import Floats
from nonosite.pipeline.picking.grid import Grid, spread

_MIRROR_BELOW, _EMBLEM, _LOPSIDED = 0.05, 0.01, 0.4
# In pixels: a region too small to be missed, and a gap that is narrow.
_MIN_REGION, _GAP = 24, 15
# The share of likeness that lies in the middle lines of shapes and gaps.
_SPINE = 0.35


@dataclass(frozen=True)
class Plan:
    """0 in `marks` is empty. Black and white has no `paints`, and colour one for each other mark.

    `palette` has the paints as a board shows them. `worth` is how much of the drawing is left,
    and `merit` what its manner adds. `body` is all of the drawing's subject, with any white that
    the marks leave empty.
    """

    marks: Labels = field(repr=False)
    paints: tuple[str, ...] = ()
    palette: Mapping[str, str] | None = None
    worth: float = 1.0
    merit: float = 0.0
    body: Mask | None = field(default=None, repr=False)

    @cached_property
    def layers(self) -> Floats:
        marks = range(max(1, len(self.paints)) + 1)
        return np.stack([self.marks == mark for mark in marks]).astype(float)

    @cached_property
    def mirrored(self) -> bool:
        differs, filled = self.marks != self.marks[:, ::-1], np.count_nonzero(self.marks)
        # A small emblem in a paint of its own, such as a spiral, may be all that names it.
        areas, lost = (np.bincount(self.marks.ravel(), at) for at in (None, differs.ravel()))
        is_lopsided = (areas > _EMBLEM * filled) & (lost > _LOPSIDED * areas)
        return bool(differs.sum() < _MIRROR_BELOW * filled and not is_lopsided.any())

    @cached_property
    def pieces(self) -> int:
        return pieces(self.marks)

    def rows(self, squares: Labels) -> tuple[str, ...]:
        signs = np.array([*EMPTY + (COLOURS if self.paints else FILLED)])
        return tuple(map("".join, signs[squares].tolist()))

    def likeness(self, squares: Labels, grid: Grid) -> float:
        """From 0 to 1: how much of the plan the squares keep."""
        return float(self._weights.ravel() @ (spread(squares, grid) == self.marks).ravel())

    @cached_property
    def _weights(self) -> Floats:
        """Each pixel's say. An eye counts for more than its area, a thin line for its length."""
        filled = np.pad(self.marks > 0, _GAP)
        closed = ndimage.minimum_filter(ndimage.maximum_filter(filled, _GAP), _GAP)
        closed = closed[_GAP:-_GAP, _GAP:-_GAP]
        by_region, by_spine = np.zeros((2, *self.marks.shape))
        # Narrow gaps count apart from the open background, which would swamp them.
        for part in ~closed, *(closed & (layer > 0) for layer in self.layers):
            regions, _ = ndimage.label(part)
            areas = np.bincount(regions.ravel())[regions[part]]
            by_region[part] = (areas >= _MIN_REGION) / np.sqrt(areas)
            depth = ndimage.distance_transform_cdt(np.pad(part, 1), "taxicab")[1:-1, 1:-1]
            by_spine[(depth > 1) & (depth == ndimage.maximum_filter(depth, 3)) & closed] = 1
        parts = [(1 - _SPINE, by_region), (_SPINE, by_spine if by_spine.any() else by_region)]
        weights: Floats = np.sum([share * say / max(1, say.sum()) for share, say in parts], axis=0)
        return weights


def pieces(marks: Labels) -> int:
    return int(ndimage.label(marks, np.ones((3, 3)))[1])
