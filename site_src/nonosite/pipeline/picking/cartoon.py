"""A plan as a pixel artist would draw it: thin lines whole and a square wide, textures left out."""

from dataclasses import replace
from functools import cached_property

import numpy as np
from scipy import ndimage

from nonosite.pipeline.carve import OUTSIDE, Labels, Mask
from nonosite.pipeline.colour import Floats, lab_of
from nonosite.pipeline.picking.drawing import Drawing
from nonosite.pipeline.picking.painting import BLACK, in_paints, painting, whites_of
from nonosite.pipeline.picking.plan import Plan

# In squares.
_THIN, _PEN, _NEIGHBOURHOOD = 0.55, 0.9, 2.6
# A line's length in squares, times its depth: less is a speck.
_LEAST_WEIGHT, _EDGE_DEPTH = 0.6, 0.5
# More lines than this side by side are a texture, which a pen would blot out.
_TEXTURE = 1.8
# No grid matches thin lines as closely as flat shapes, though they tell more.
_MERIT = 0.06
# In lightness: a paint that will do for a pen, and by how much a line differs from its paint.
_DARK, _DARKER = 45, 14


class Cartoon:
    """White is left to the paper, within an outline. With one paint allowed, so is all but dark."""

    def __init__(self, drawing: Drawing, most_paints: int) -> None:
        self._drawing = drawing
        self._most_paints = most_paints
        self._inside = drawing.labels != OUTSIDE
        self._white = self._inside & whites_of(drawing.paints)[drawing.labels]

    def lines(self, square: float) -> Mask:
        """Their middles, without specks. A square is `square` pixels wide."""
        own = _without_specks(self._drawing.strokes.depth, square, gap=2)
        # White that no line bounds would melt into the paper.
        is_open = self._white_edge & (ndimage.maximum_filter(own, 9) == 0)
        return _without_specks(np.where(is_open, _EDGE_DEPTH, own), square, gap=6) > 0

    def plan(self, square: float, lines: Mask) -> Plan:
        flat = self._flat
        ground = _without_lines(flat, square)
        window = round(_NEIGHBOURHOOD * square)
        crowd = ndimage.uniform_filter(lines * 1.0, window, mode="constant") * window
        lines = lines & ((crowd <= _TEXTURE) | self._rim)
        if lines.any():
            away, nearest = ndimage.distance_transform_edt(~lines, return_indices=True)
            ground = np.where(away <= _PEN * square / 2, self._pens[tuple(nearest)], ground)
        return replace(flat, marks=ground, merit=flat.merit + _MERIT)

    @cached_property
    def _white_edge(self) -> Mask:
        if self._white.sum() == self._inside.sum():
            return np.zeros(self._white.shape, bool)  # Art in white alone is ink.
        edge = self._inside & ~ndimage.binary_erosion(self._inside)
        # The last pixel or two may be a blend with a shadow.
        white: Mask = edge & ndimage.maximum_filter(self._white, 5)
        return white

    @cached_property
    def _any_line(self) -> Mask:
        return (self._drawing.strokes.depth > 0) | self._white_edge

    @cached_property
    def _rim(self) -> Mask:
        subject = ndimage.maximum_filter(self._inside | self._any_line, 3)
        rim: Mask = ~ndimage.minimum_filter(ndimage.binary_fill_holes(subject), 9, mode="constant")
        return rim

    @cached_property
    def _flat(self) -> Plan:
        """The paints, with black among them if none is dark enough for the lines."""
        drawing, most = self._drawing, self._most_paints
        labels = np.where(self._white, OUTSIDE, drawing.labels)
        if most == 1:
            is_dark = lab_of(drawing.paints)[:, 0] <= _DARK
            return Plan(((labels != OUTSIDE) & is_dark[labels]).astype(np.intp))
        plan = painting(replace(drawing, labels=labels), most)
        if plan.paints and lab_of(plan.paints)[:, 0].min() > _DARK:
            plan = painting(replace(drawing, labels=labels), most - 1)
            plan = in_paints(plan.marks, (*plan.paints, BLACK))
        return plan if len(plan.paints) > 1 else Plan(plan.marks)

    @cached_property
    def _pens(self) -> Labels:
        """A line's mark: its own paint if it was wide enough to have one, else the darkest."""
        flat = self._flat
        if not flat.paints:
            return np.ones_like(flat.marks)
        lightness = np.array([np.inf, *lab_of(flat.paints)[:, 0]])
        is_own = self._drawing.strokes.lightness > lightness[flat.marks] - _DARKER
        pens = np.where(is_own, flat.marks, lightness.argmin()) * self._any_line
        marks = range(1, len(lightness))
        votes = [ndimage.uniform_filter((pens == mark) * 1.0, 15) for mark in marks]
        smoothed: Labels = np.argmax(np.round(votes, 6), axis=0) + 1
        return smoothed


def _without_specks(depth: Floats, square: float, gap: int) -> Floats:
    """A `gap` of so many pixels does not part a line."""
    lines = depth > 0
    pieces, count = ndimage.label(ndimage.maximum_filter(lines, gap + 1), np.ones((3, 3)))
    weights = np.bincount(pieces[lines], depth[lines], count + 1)
    return np.where((weights >= _LEAST_WEIGHT * square)[pieces], depth, 0)


def _without_lines(plan: Plan, square: float) -> Labels:
    width = 1 + round(_THIN * square)
    wide = np.any([ndimage.grey_opening(layer > 0, width) for layer in plan.layers], axis=0)
    if not wide.any():
        return plan.marks
    away, nearest = ndimage.distance_transform_edt(~wide, return_indices=True)
    return np.where(away <= _THIN * square, plan.marks[tuple(nearest)], plan.marks)
