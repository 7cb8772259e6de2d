"""Colour distances, and the background that sets a picture off."""

import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]

_XYZ_OF_RGB = np.array(
    [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]]
)

_SKY, _MINT, _CREAM, _ROSE, _LILAC = "#cfeaff", "#d5f3dd", "#fff2cc", "#ffe0e3", "#e8e0fb"
_SEA, _TEAL, _PLUM, _NIGHT = "#3f8fd2", "#2a9490", "#7561b8", "#27386b"
_PALE = (_SKY, _MINT, _CREAM, _ROSE, _LILAC)
_DEEP = (_SEA, _TEAL, _PLUM)
_MIDDLE = ("#86c5f0", "#86d1b8", "#b9a8ec")
_BACKGROUNDS_OF_KIND = {
    "animal": ((_SKY, _MINT, _CREAM), _MIDDLE[:2], (_SEA, _TEAL)),
    "bird": ((_SKY,), _MIDDLE[:1], (_SEA,)),
    "place": ((_SKY,), _MIDDLE[:1], (_SEA,)),
    "plant": ((_SKY, _CREAM), _MIDDLE[:1], (_SEA,)),
    "sea": ((_SKY,), _MIDDLE[:1], (_SEA,)),
    "sky": ((_SKY,), (_SEA,)),
    "transport": ((_SKY, _CREAM), _MIDDLE[:1], (_SEA,)),
}
_ENOUGH_CONTRAST = 27


def to_lab(rgb: ArrayLike) -> Floats:
    """CIELAB of sRGB bytes, which lie along the last axis."""
    unit = np.asarray(rgb) / 255
    linear = np.where(unit > 0.04045, ((unit + 0.055) / 1.055) ** 2.4, unit / 12.92)
    xyz = linear @ _XYZ_OF_RGB.T
    x, y, z = np.moveaxis(np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116), -1, 0)
    return np.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], axis=-1)


def lab_of(colours: Sequence[str]) -> Floats:
    return to_lab([list(bytes.fromhex(colour[1:])) for colour in colours])


def distances(first: Floats, second: Floats) -> Floats:
    """From each Lab colour of `first` (rows) to each of `second` (columns)."""
    table: Floats = np.linalg.norm(first[:, None] - second[None], axis=-1)
    return table


def choose_background(key: str, kind: str, outline: Sequence[str]) -> str:
    """The palest background that the outline's squares stand out from, or else the clearest."""
    # The key picks among equally pale ones, so that a gallery is not all one colour.
    turn = zlib.crc32(key.encode())
    options = [
        tier[(turn + step) % len(tier)]
        for tier in (*_BACKGROUNDS_OF_KIND.get(kind, (_PALE, _MIDDLE, _DEEP)), (_NIGHT,))
        for step in range(len(tier))
    ]
    # An edge is seen by its lightness more than by its hue.
    weights = np.array([1, 0.35, 0.35])
    gaps = distances(lab_of(options) * weights, lab_of(outline) * weights)
    shortfall = (np.maximum(_ENOUGH_CONTRAST - gaps, 0) ** 2).mean(axis=1)
    return options[int(np.argmin(np.maximum(shortfall.round(3), 8)))]
