"""The plans that are worth trying for a drawing, at each size."""

from dataclasses import replace

from nonosite.pipeline.carve import OUTSIDE, Mask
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
        self._body = drawing.labels != OUTSIDE
        # One plan for every size, so that its weights are worked out once.
        painted = replace(painting(drawing, colours or MAX_COLOURS), body=self._body)
        self._painted = [painted] if len(painted.paints) > 1 else []
        self._is_inked = not (self._painted and colours)
        self._cartoon = Cartoon(drawing, colours or MAX_COLOURS)

    def at(self, side: int) -> tuple[list[Plan], Mask | None]:
        """The plans, and the middles of the drawing's thin lines if it has enough of them."""
        square = max(self._drawing.labels.shape) / side
        drawn = inkings(self._drawing, square) if self._is_inked else []
        lines = self._cartoon.lines(square)
        is_lined = lines.sum() >= _SOME_LINES * max(lines.shape)
        if is_lined and side >= _LINED_SIDE:
            drawn.append(self._cartoon.plan(square, lines))
        plans = self._painted + [replace(plan, body=self._body) for plan in drawn]
        return plans, lines if is_lined else None
