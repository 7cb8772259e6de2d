"""A named picture, and the catalogue that holds them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from nonocore import Puzzle

DAILY_SIDE = 10
SIDES = (5, 10, 15)


@dataclass(frozen=True)
class Colours:
    """`rows` has one hex digit for each square, background included, which indexes `palette`."""

    palette: tuple[str, ...]
    rows: tuple[str, ...]


@dataclass(frozen=True)
class Picture:
    """`key` names the concept, and is the same at every size. `names` is by language code."""

    key: str
    kind: str
    names: Mapping[str, str] = field(hash=False)
    rows: tuple[str, ...]
    colours: Colours | None = None

    @cached_property
    def puzzle(self) -> Puzzle:
        return Puzzle.from_picture(self.rows)


@dataclass(frozen=True)
class Catalogue:
    """The dailies in schedule order, and by side the other pictures, for unlimited play."""

    dailies: tuple[Picture, ...]
    unlimited: Mapping[int, tuple[Picture, ...]] = field(hash=False)
