"""The background that sets a picture off."""

import zlib
from collections.abc import Sequence

import numpy as np

from nonosite.pipeline.colour import distances, lab_of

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
    "nature": ((_SKY,), (_SEA,)),
    "transport": ((_SKY, _CREAM), _MIDDLE[:1], (_SEA,)),
}
_ENOUGH_CONTRAST = 25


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
    weights = np.array([1, 0.24, 0.24])
    gaps = distances(lab_of(options) * weights, lab_of(outline) * weights)
    shortfall = (np.maximum(_ENOUGH_CONTRAST - gaps, 0) ** 2).mean(axis=1)
    return options[int(np.argmin(np.maximum(shortfall.round(3), 8)))]
