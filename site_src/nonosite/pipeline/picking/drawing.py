"""An image as flat paints on no background, trimmed and at one size."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from nonosite.pipeline.carve import OUTSIDE, Labels, Mask, despeckle, quantise
from nonosite.pipeline.colour import Floats, distances, lab_of, to_lab
from nonosite.pipeline.picking.strokes import Strokes, strokes_in

PIXELS = 320

# In CIELAB: how far a pixel may be from a colour, and still be that colour with some noise.
_NOISE = 9
_MIN_CLEAR = 0.01
# A fill that is half clear is part of the subject, and a shadow is fainter.
_SOLID = 0.45
_MIN_BACKDROP = 0.5
_MIN_PAINT = 0.002
_STEEP = 14
_DUST = 0.001


class NoPuzzle(Exception):
    """Why an image makes no good puzzle, in words for its owner."""


@dataclass(frozen=True)
class Drawing:
    """Each pixel's index in `paints`, or OUTSIDE. `flatness` is the share that are that paint."""

    paints: tuple[str, ...]
    labels: Labels
    strokes: Strokes
    flatness: float = 1.0

    @property
    def has_colour(self) -> bool:
        """Unless it is in black, white or one grey."""
        lab = lab_of(self.paints)
        return bool(np.hypot(lab[:, 1], lab[:, 2]).max() > _NOISE) or len(lab) > 2

    def framed(self, width: int, height: int) -> "Drawing":
        """In the middle of a frame of these proportions."""
        scale = max(self.labels.shape[0] / height, self.labels.shape[1] / width)
        spare = np.round(np.array([height, width]) * scale).astype(int) - self.labels.shape
        margins = [(room // 2, room - room // 2) for room in spare]
        labels = np.pad(self.labels, margins, constant_values=OUTSIDE)
        strokes = Strokes(*(np.pad(layer, margins) for layer in self.strokes))
        return replace(self, labels=labels, strokes=strokes)


def drawing_of(image: Image.Image) -> Drawing:
    """The subject is what is opaque or, in an opaque image, what differs from its border."""
    image = image.convert("RGBA")
    image.thumbnail((3 * PIXELS, 3 * PIXELS), Image.Resampling.BOX)
    pixels = np.asarray(image)
    opaque = pixels[..., 3] > _SOLID * pixels[..., 3].max()
    backdrop = _backdrop(pixels) if opaque.mean() > 1 - _MIN_CLEAR else None
    if backdrop is not None:
        opaque &= np.abs(pixels[..., :3] - backdrop).max(axis=-1) > 3 * _NOISE
    trimmed = image.crop(_box(opaque))
    scale = PIXELS / max(trimmed.size)
    width, height = (max(1, round(side * scale)) for side in trimmed.size)
    drawing = _flattened(trimmed.resize((width, height), Image.Resampling.HAMMING), backdrop)
    left, top, right, bottom = _box((drawing.labels != OUTSIDE) | (drawing.strokes.depth > 0))
    strokes = Strokes(*(layer[top:bottom, left:right] for layer in drawing.strokes))
    return replace(drawing, labels=drawing.labels[top:bottom, left:right], strokes=strokes)


def _backdrop(pixels: NDArray[np.uint8]) -> Floats | None:
    """The colour of most of the border. A scene has none."""
    border = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])[:, :3]
    usual: Floats = np.median(border, axis=0)
    if (distances(to_lab(border), to_lab([usual])) < _NOISE).mean() >= _MIN_BACKDROP:
        return usual
    # A subject that was cropped close covers much of the border, and leaves white paper beside it.
    return np.full(3, 255.0) if (border.min(axis=1) > 240).mean() > 0.1 else None


def _box(subject: Mask) -> tuple[int, int, int, int]:
    """Left, top, right and bottom, without the dust of a scan."""
    pieces, _ = ndimage.label(subject, np.ones((3, 3)))
    areas = np.bincount(pieces.ravel())
    subject = subject & (areas >= _DUST * areas[1:].max(initial=0))[pieces]
    if not subject.any():
        raise NoPuzzle("the image is blank")
    rows, cols = (np.flatnonzero(subject.any(axis=axis)).tolist() for axis in (1, 0))
    return cols[0], rows[0], cols[-1] + 1, rows[-1] + 1


def _flattened(image: Image.Image, backdrop: Floats | None) -> Drawing:
    alpha = np.asarray(image)[..., 3]
    opaque = alpha > _SOLID * alpha.max()
    # With few shades, noise and gradients have commonest colours too.
    few = image.convert("RGB").quantize(96, Image.Quantize.FASTOCTREE)
    shades, shade = np.array(few.getpalette()).reshape(-1, 3), np.asarray(few)
    lab = to_lab(shades)
    subject = opaque
    if backdrop is not None:
        subject = opaque & (distances(lab, to_lab([backdrop]))[:, 0] > _NOISE)[shade]
    paints = _paints(shades[shade], subject, lab[shade, 0])
    choices = [*lab_of(paints), *([] if backdrop is None else [to_lab(backdrop)])]
    gaps = distances(lab, np.array(choices))
    nearest = gaps.argmin(axis=1)[shade]
    labels = despeckle(np.where(opaque & (nearest < len(paints)), nearest, OUTSIDE))
    flatness = float((gaps.min(axis=1) < _NOISE)[shade][subject].mean())
    return Drawing(paints, labels, strokes_in(image), flatness)


def _paints(rgb: NDArray[np.intp], subject: Mask, lightness: Floats) -> tuple[str, ...]:
    """Those of the even areas, since the blend along an edge is no paint of the artist's."""
    if not subject.any():
        raise NoPuzzle("the image is blank, or its lines are too thin")
    even = subject & (ndimage.morphological_gradient(lightness, 3) < _STEEP)
    if even.sum() < 0.1 * subject.sum():
        # Thin lines have no even area, and their darkest part is their ink.
        even = subject & (lightness <= np.quantile(lightness[subject], 0.2))
    paints, labels = quantise(np.dstack([rgb, 255 * even]).astype(np.uint8))
    areas = np.bincount(labels[even], minlength=len(paints)) / even.sum()
    return tuple(paint for paint, area in zip(paints, areas, strict=True) if area >= _MIN_PAINT)
