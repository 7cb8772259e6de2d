"""The colours that a picture takes when it is won, from its drawing."""

from dataclasses import replace

import numpy as np
from PIL import Image
from scipy import ndimage

from nonosite.pipeline.carve import OUTSIDE, Mask
from nonosite.pipeline.colour import lab_of, mixed
from nonosite.pipeline.picking.drawing import Drawing
from nonosite.pipeline.picking.grid import cover
from nonosite.pipeline.picking.search import Found
from nonosite.pipeline.sketch import MAX_COLOURS, Sketch

_SAME_SHAPE = 0.78
_MOSTLY, _BACKDROP = 0.6, 0.15
_NEARLY_WHITE, _DARK = 92, 35


def revealed(found: Found, drawing: Drawing) -> Sketch:
    return _painted(found, drawing) if found.trial.plan.paints else _inked(found, drawing)


def laid_over(inked: Drawing, twin: Drawing) -> Drawing:
    """A coloured twin on black-and-white art. Where they differ in shape, only its main paint."""
    ink = inked.labels != OUTSIDE
    stretched = Image.fromarray(twin.labels.astype(np.int32))
    labels = np.asarray(stretched.resize(ink.shape[::-1], Image.Resampling.NEAREST), np.intp)
    painted = labels != OUTSIDE
    ours, theirs = _hull(ink), _hull(painted)
    if (ours & theirs).sum() < _SAME_SHAPE * (ours | theirs).sum():
        main = np.bincount(labels[painted]).argmax()
        labels = np.where(ndimage.binary_fill_holes(ink), main, OUTSIDE)
        return replace(inked, paints=twin.paints, labels=labels)
    nearest = ndimage.distance_transform_edt(~painted, return_distances=False, return_indices=True)
    labels = np.where(painted | ink, labels[tuple(nearest)], OUTSIDE)
    return replace(inked, paints=twin.paints, labels=labels)


def _painted(found: Found, drawing: Drawing) -> Sketch:
    """The paints as the artist had them, and the white that the puzzle left empty."""
    plan = found.trial.plan
    left_out = (drawing.labels != OUTSIDE) & (plan.marks == 0)
    white = cover(left_out[None].astype(float), found.trial.grid)[0] > 0.4
    # On a background of its own, a second one would show only in the subject's halo.
    white |= (plan.marks[drawing.labels == OUTSIDE] > 0).sum() > _BACKDROP * plan.marks.size
    paints = np.where(white, "#ffffff", np.array([None]))
    paints = np.where(found.squares, np.array([None, *plan.paints])[found.squares], paints)
    return Sketch.of(found.squares > 0, paints)


def _inked(found: Found, drawing: Drawing) -> Sketch:
    """Filled and empty squares of one paint take two tones of it, so what was solved shows."""
    filled, ink = found.squares > 0, found.trial.plan.marks > 0
    paints = drawing.paints[: MAX_COLOURS // 2]
    layers = np.stack([drawing.labels == label for label in range(len(paints))])
    on_ink, off_ink = (cover((layers & at).astype(float), found.trial.grid) for at in (ink, ~ink))
    # A square that was mended may have no pixel of its own kind.
    chosen = np.where(filled, on_ink + off_ink / 100, off_ink + on_ink / 100).argmax(axis=0)
    painted = (on_ink + off_ink).sum(axis=0)
    enclosed = ndimage.binary_fill_holes(filled) & (painted > 0.5)
    inside = filled | enclosed | ((painted > 0.85) & _hull(filled))
    tones = np.array([_tones(p, filled[inside & (chosen == n)]) for n, p in enumerate(paints)])
    return Sketch.of(filled, np.where(inside, tones[chosen, filled.astype(int)], np.array([None])))


def _tones(paint: str, filled: Mask) -> tuple[str, str]:
    """For empty squares and for filled ones. The commoner kind keeps the paint itself."""
    lightness = lab_of([paint])[0, 0]
    if lightness < _DARK or (filled.sum() > _MOSTLY * filled.size and lightness < _NEARLY_WHITE):
        return mixed(paint, "#ffffff", 0.6), paint
    return paint, mixed(paint, "#1c1830", 0.55)


def _hull(shape: Mask) -> Mask:
    """All that has some of the shape above, below and on both sides of it."""
    hull = np.ones_like(shape)
    for axis in (0, 1):
        before = shape.cumsum(axis)
        hull &= (before > 0) & (before - shape < shape.sum(axis, keepdims=True))
    return hull
