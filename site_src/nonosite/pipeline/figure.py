"""One picture's way through the recipe, as a strip with no words."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from nonosite.pipeline.carve import OUTSIDE, PIXELS, Mask, carvings, draw
from nonosite.pipeline.sheets import in_black_and_white, in_colour
from nonosite.puzzles.catalogue import Picture

_PADDING = 14
_CARD = PIXELS + 2 * _PADDING
_GAP = 36
# The cards are white and the arrows mid-grey, so the strip reads on a light or a dark page.
_LINE = "#8b93a1"
_SMOOTHING = 3


def write_steps(svg: str, picture: Picture, path: Path) -> None:
    """The art, its silhouette, the carved silhouette, the puzzle and its colours."""
    art = draw(svg)
    carving = carvings(art)[0]
    silhouette = carving.labels != OUTSIDE
    steps = [art, _inked(silhouette), _inked(silhouette & ~carving.carved)]
    steps.append(_ruled(in_black_and_white(picture.rows)))
    if picture.colours:
        steps.append(_enlarged(in_colour(picture.colours)))
    strip = _cards(len(steps))
    for index, step in enumerate(steps):
        left = index * (_CARD + _GAP) + (_CARD - step.width) // 2
        strip.alpha_composite(step.convert("RGBA"), (left, (_CARD - step.height) // 2))
    strip.save(path, optimize=True)


def _inked(mask: Mask) -> Image.Image:
    return in_black_and_white(["".join(row) for row in np.where(mask, "#", ".")])


def _enlarged(grid: Image.Image) -> Image.Image:
    size = PIXELS // grid.width * grid.width
    return grid.resize((size, size), Image.Resampling.NEAREST)


def _ruled(grid: Image.Image) -> Image.Image:
    large = _enlarged(grid)
    pen, last = ImageDraw.Draw(large), large.width - 1
    for at in (*range(0, large.width, large.width // grid.width), last):
        pen.line((at, 0, at, last), _LINE)
        pen.line((0, at, last, at), _LINE)
    return large


def _cards(count: int) -> Image.Image:
    card, gap, tip = _CARD * _SMOOTHING, _GAP * _SMOOTHING, 8 * _SMOOTHING
    large = Image.new("RGBA", (count * (card + gap) - gap, card))
    pen = ImageDraw.Draw(large)
    for index in range(count):
        left = index * (card + gap)
        box = (left, 0, left + card - 1, card - 1)
        pen.rounded_rectangle(box, 1.5 * tip, "white", _LINE, _SMOOTHING)
        x, y = left + card + gap / 2, card / 2
        pen.polygon([(x - 0.7 * tip, y - tip), (x + 0.8 * tip, y), (x - 0.7 * tip, y + tip)], _LINE)
    return large.reduce(_SMOOTHING)
