"""The plans that are worth trying for a drawing, at each size."""

from dataclasses import replace

from nonosite.pipeline.carve import OUTSIDE
from nonosite.pipeline.picking.cartoon import Cartoon
from nonosite.pipeline.picking.drawing import Drawing
from nonosite.pipeline.picking.inking import inkings
from nonosite.pipeline.picking.painting import MAX_COLOURS, painting
from nonosite.pipeline.picking.plan import Plan

# On a smaller grid, lines drawn a square wide would run together.
_LINED_SIDE = 30
# In widths of the drawing: so much line is worth drawing.
_SOME_LINES = 0.6


class Plans:
    def __init__(self, drawing: Drawing, colours: int | None) -> None:
        """`colours` is the most: 1 is black and white, and None either."""
        self._drawing = drawing
        painted = painting(drawing, colours or MAX_COLOURS)
        self._painted = [painted] if len(painted.paints) > 1 else []
        self._is_inked = not (self._painted and colours)
        self._cartoon = Cartoon(drawing, colours or MAX_COLOURS)

    def at(self, side: int) -> list[Plan]:
        square, cartoon = max(self._drawing.labels.shape) / side, self._cartoon
        plans = self._painted + (inkings(self._drawing, square) if self._is_inked else [])
        lines = cartoon.lines(square)
        is_lined = lines.sum() >= _SOME_LINES * max(lines.shape)
        plans += [cartoon.plan(square)] if is_lined and side >= _LINED_SIDE else []
        body = self._drawing.labels != OUTSIDE
        return [replace(plan, lines=lines if is_lined else None, body=body) for plan in plans]
