"""Telling an image's subject from its background."""

from collections import Counter
from collections.abc import Sequence

from nonocore.tracing.pixels import WHITE, Colour, Pixels, distance, families, lightness, spread

NEUTRAL = 128

_SAMPLES_A_SIDE = 100
# Distances: below the first is noise, below the second a tint, and below the third a shade.
_NOISE, _TINT, _SHADE = 8, 24, 48


class Background:
    """Its colour, and how far from that a pixel must be to belong to the subject."""

    def __init__(self, pixels: Pixels, is_pixel_art: bool) -> None:
        width, height = pixels.width, pixels.height
        xs, ys = spread(0, width, _SAMPLES_A_SIDE), spread(0, height, _SAMPLES_A_SIDE)
        samples = [y * width + x for y in ys for x in xs]
        alpha = pixels.channel(3)
        self._pixels = pixels
        self._clear_up_to = max(alpha[index] for index in samples) // 2
        inside = [pixels.colour(index) for index in samples if not self.is_clear(index)]
        rim = {y * width + x for y in ys for x in (0, width - 1)}
        rim |= {y * width + x for y in (0, height - 1) for x in xs}
        border = [pixels.colour(index) for index in sorted(rim) if not self.is_clear(index)]

        has_clear = len(inside) < len(samples)
        # Pixel art in black and white is a nonogram's picture already, whatever its border.
        as_drawn = is_pixel_art and all(max(colour) - min(colour) < _NOISE for colour in inside)
        corners = [pixels.colour(y * width + x) for y in (0, height - 1) for x in (0, width - 1)]
        self.colour = WHITE if has_clear or as_drawn else _backdrop(corners, border, inside)
        tinted = [colour for colour in inside if distance(colour, self.colour) > _TINT]
        if has_clear and len(tinted) < 0.15 * len(inside):
            self._cut = -1  # A white subject on a clear background: all that is opaque.
        else:
            seen = [WHITE, *inside] if has_clear else inside
            self._cut = _cut(self.colour, seen, tinted, [] if has_clear else border)

    def is_clear(self, index: int) -> bool:
        return self._pixels.rgba[4 * index + 3] <= self._clear_up_to

    def subject(self, threshold: int = NEUTRAL) -> bytes:
        """A byte for each pixel: 1 in the subject, else 0. A higher threshold takes in more."""
        towards = 255 if threshold < NEUTRAL else 0
        cut = self._cut + (towards - self._cut) * abs(threshold - NEUTRAL) / NEUTRAL

        def flags(channel: int, table: Sequence[bool]) -> int:
            return int.from_bytes(self._pixels.channel(channel).translate(bytes(table)))

        far = 0
        for channel, level in enumerate(self.colour):
            far |= flags(channel, [abs(value - level) > cut for value in range(256)])
        opaque = flags(3, [value > self._clear_up_to for value in range(256)])
        return (far & opaque).to_bytes(self._pixels.width * self._pixels.height)


def _backdrop(corners: list[Colour], border: list[Colour], inside: list[Colour]) -> Colour:
    """A subject may well touch the border, so when in doubt the lightest of its main colours."""
    corner = corners[0]
    is_most = sum(distance(corner, other) <= _TINT for other in inside) > len(inside) / 2
    if is_most and all(distance(corner, other) <= _NOISE for other in corners):
        return corner
    found = families(border, _SHADE)
    if sum(count for _, count in found.most_common(3)) < 0.8 * len(border) or not found:
        return WHITE  # A scene with no plain background, where what is dark is the picture.
    colour = max((c for c, count in found.items() if count >= len(border) / 10), key=lightness)
    is_frame = sum(distance(colour, other) <= _SHADE for other in inside) < len(inside) / 4
    commonest = families(inside[::7], _SHADE).most_common(1)[0][0]
    return max(colour, commonest, key=lightness) if is_frame else colour


def _cut(paper: Colour, inside: list[Colour], tinted: list[Colour], border: list[Colour]) -> int:
    """Halfway to the subject's palest flat colour or, as a photo has none, to its strongest."""
    at_border = Counter(border)
    flat = [
        distance(colour, paper)
        for colour, count in Counter(tinted).items()
        if count >= 0.08 * len(tinted) and at_border[colour] <= len(border) / 4
    ]
    every = [distance(colour, paper) for colour in set(inside)]
    nearest = min(every)
    farthest = min((far for far in flat if far > nearest + _TINT), default=max(every))
    if farthest - nearest <= _TINT:
        nearest = 0  # There is only one colour.
    return max(_NOISE, (nearest + farthest) // 2)
