"""A puzzle to print."""

from collections.abc import Sequence
from dataclasses import dataclass

from nonocore import Puzzle


@dataclass(frozen=True)
class Exercise:
    """`name` gives the picture away, so it stands only on answer pages. `note` stands on both."""

    picture: Sequence[str]
    puzzle: Puzzle
    name: str = ""
    note: str = ""
