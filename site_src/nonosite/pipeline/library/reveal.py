"""The colours that a large picture takes when it is won, from the coloured twin of its art."""

import numpy as np
from PIL import Image
from scipy import ndimage

from nonosite.pipeline.carve import OUTSIDE, Labels, Mask, draw, quantise
from nonosite.pipeline.colour import lab_of, mixed
from nonosite.pipeline.library.fitting import PIXELS, cover
from nonosite.pipeline.library.inked import Inked
from nonosite.pipeline.sketch import MAX_COLOURS, Sketch, Square

_SAME_SHAPE = 0.78
_MOSTLY = 0.6
_NEARLY_WHITE = 92


def revealed(picture: Inked, coloured_svg: str) -> Sketch:
    """Filled and empty squares of one colour take two tones of it, so what was solved shows."""
    filled, ink = picture.filled, picture.ink
    palette, labels = _colours_under(ink, draw(coloured_svg, PIXELS))
    layers = np.stack([labels == label for label in range(len(palette))])
    on_ink, off_ink = (cover((layers & part).astype(float), picture.grid) for part in (ink, ~ink))
    # A square that was mended may have no pixel of its own kind.
    chosen = np.where(filled, on_ink + off_ink / 100, off_ink + on_ink / 100).argmax(axis=0)
    painted = (on_ink + off_ink).sum(axis=0)
    enclosed = ndimage.binary_fill_holes(filled) & (painted > 0.5)
    inside = filled | enclosed | ((painted > 0.85) & _hull(filled))
    tones = [
        _tones(colour, filled[inside & (chosen == label)]) for label, colour in enumerate(palette)
    ]
    return Sketch(
        tuple(
            tuple(
                Square(bool(is_filled), tones[label][int(is_filled)] if is_inside else None)
                for is_filled, is_inside, label in zip(*row, strict=True)
            )
            for row in zip(filled, inside, chosen, strict=True)
        )
    )


def _tones(colour: str, filled: Mask) -> tuple[str, str]:
    """For empty squares and for filled ones. The commoner kind keeps the colour itself."""
    if filled.sum() > _MOSTLY * filled.size and lab_of([colour])[0, 0] < _NEARLY_WHITE:
        return mixed(colour, "#ffffff", 0.6), colour
    return colour, mixed(colour, "#1c1830", 0.55)


def _colours_under(ink: Mask, coloured: Image.Image) -> tuple[tuple[str, ...], Labels]:
    """The coloured art laid over the ink. Where they differ in shape, only its main colour."""
    pixels = np.asarray(coloured.resize(ink.shape[::-1], Image.Resampling.NEAREST))
    palette, labels = quantise(pixels, MAX_COLOURS // 2)
    painted = labels != OUTSIDE
    ours, theirs = _hull(ink), _hull(painted)
    if (ours & theirs).sum() < _SAME_SHAPE * (ours | theirs).sum():
        main = np.bincount(labels[painted]).argmax()
        return palette, np.where(ndimage.binary_fill_holes(ink), main, OUTSIDE)
    nearest = ndimage.distance_transform_edt(~painted, return_distances=False, return_indices=True)
    return palette, np.where(painted | ink, labels[tuple(nearest)], OUTSIDE)


def _hull(shape: Mask) -> Mask:
    """All that has some of the shape above, below and on both sides of it."""
    hull = np.ones_like(shape)
    for axis in (0, 1):
        before = shape.cumsum(axis)
        hull &= (before > 0) & (before - shape < shape.sum(axis, keepdims=True))
    return hull
