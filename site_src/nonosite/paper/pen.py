"""What a figure is drawn with, in points from the top left corner. Paints are `#rrggbb`."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, Protocol

MM = 72 / 25.4
BLACK, DARK, GREY, FADED = "#000000", "#4d4d4d", "#858585", "#b3b3b3"
PALE, WHITE = "#ebebeb", "#ffffff"

Align = Literal["left", "centre", "right"]
Point = tuple[float, float]


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def middle(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    def below(self, drop: float) -> "Box":
        return Box(self.left, self.top + drop, self.width, self.height - drop)

    def inset(self, margin: float) -> "Box":
        left, top, width, height = self
        return Box(left + margin, top + margin, width - 2 * margin, height - 2 * margin)

    def split(self, across: int, down: int, gap: float) -> Iterator["Box"]:
        width, height = (self.width + gap) / across, (self.height + gap) / down
        for row in range(down):
            for col in range(across):
                left, top = self.left + col * width, self.top + row * height
                yield Box(left, top, width - gap, height - gap)


class Pen(Protocol):
    def text(self, text: str, at: Point, size: float, paint: str, align: Align) -> None:
        """`at` is on the baseline."""

    def line(self, start: Point, end: Point, weight: float, paint: str) -> None: ...

    def fill(self, box: Box, paint: str) -> None: ...

    def outline(self, box: Box, weight: float, paint: str) -> None: ...

    def polygon(self, points: Sequence[Point], paint: str) -> None: ...
