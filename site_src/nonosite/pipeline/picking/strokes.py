"""An image's thin lines, which are found before its paints are flattened."""

from typing import NamedTuple

import numpy as np
from PIL import Image
from scipy import ndimage

from nonosite.pipeline.colour import Floats, to_lab

# In pixels.
_WIDEST = 9
# Of 255: the least by which a line is darker than both its sides.
_FAINTEST = 22
_SHARE_OF_BOLDEST = 0.3


class Strokes(NamedTuple):
    """By pixel. `depth` is how much darker the middle of a line is than its sides, or else 0."""

    depth: Floats
    lightness: Floats


def strokes_in(image: Image.Image) -> Strokes:
    on_paper = np.array(Image.alpha_composite(Image.new("RGBA", image.size, "white"), image))
    on_paper[..., 3] = 255 - np.asarray(image)[..., 3]  # A white line on nothing is a line too.
    framed = np.pad(on_paper, ((_WIDEST,) * 2, (_WIDEST,) * 2, (0, 0)), constant_values=255)
    dips = ndimage.black_tophat(framed, (_WIDEST, _WIDEST, 1)).max(axis=-1)
    smooth = ndimage.gaussian_filter(dips.astype(float), 1)
    bends = [ndimage.correlate1d(smooth, [-1, 2, -1], axis) for axis in (0, 1)]
    peaks = [smooth == ndimage.maximum_filter1d(smooth, 3, axis) for axis in (0, 1)]
    middle = np.where(bends[0] > bends[1], *peaks) & (np.maximum(*bends) > 1)
    depth = (middle * dips * (dips >= _FAINTEST))[_WIDEST:-_WIDEST, _WIDEST:-_WIDEST] / 255
    bold = np.quantile(depth[depth > 0], 0.8) if depth.any() else 0
    return Strokes(depth * (depth >= _SHARE_OF_BOLDEST * bold), to_lab(on_paper[..., :3])[..., 0])
