"""An image as plain bytes, and how far apart its colours are."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

# Red, green and blue, a byte each.
Colour = bytes
Size = tuple[int, int]

WHITE = b"\xff\xff\xff"


class Pixels(NamedTuple):
    """`rgba` has four bytes for each pixel, row after row."""

    width: int
    height: int
    rgba: bytes

    def colour(self, index: int) -> Colour:
        return self.rgba[4 * index : 4 * index + 3]

    def channel(self, number: int) -> bytes:
        return self.rgba[number::4]


def spread(start: int, stop: int, most: int) -> list[int]:
    """At most `most` positions, evenly spaced over a span."""
    count = min(most, stop - start)
    return [start + (2 * step + 1) * (stop - start) // (2 * count) for step in range(count)]


def distance(one: Colour, other: Colour) -> int:
    """The channel that differs most, so that yellow is as far from white as black is."""
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]), abs(one[2] - other[2]))


def lightness(colour: Colour) -> int:
    return 3 * colour[0] + 6 * colour[1] + colour[2]


def families(colours: Iterable[Colour], within: int) -> Counter[Colour]:
    """How many there are of each colour, counting as one those `within` a commoner one."""
    found: Counter[Colour] = Counter()
    for colour, count in Counter(colours).most_common():
        found[next((head for head in found if distance(head, colour) <= within), colour)] += count
    return found
