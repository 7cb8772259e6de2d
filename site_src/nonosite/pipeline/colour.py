"""Distances between colours, as the eye sees them."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]

_XYZ_OF_RGB = np.array(
    [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]]
)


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


def mixed(colour: str, other: str, share: float) -> str:
    """`colour` with that share of `other` stirred in."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(own + (theirs - own) * share) for own, theirs in pairs).hex()
