"""What a puzzle file holds."""

from collections.abc import Sequence
from dataclasses import dataclass

from nonocore.puzzle import Puzzle

CREDITS = ("title", "author", "copyright", "licence")

# No format can hold control characters, and a terminal would obey them.
_UNPRINTABLE = dict.fromkeys(
    [*range(0x20), *range(0x7F, 0xA0), *range(0xD800, 0xE000), 0xFFFE, 0xFFFF], " "
)


@dataclass(frozen=True)
class Document:
    """`picture` fits the clues, but need not be the only one that does."""

    puzzle: Puzzle
    picture: Sequence[str] | None = None
    title: str = ""
    author: str = ""
    copyright: str = ""
    licence: str = ""

    def __post_init__(self) -> None:
        for name in CREDITS:
            words = getattr(self, name).translate(_UNPRINTABLE).split(" ")
            object.__setattr__(self, name, " ".join(filter(None, words)).strip())


def if_it_fits(picture: Sequence[str], puzzle: Puzzle) -> Sequence[str] | None:
    """A file's own answer is only a claim: where it differs from the clues, the clues count."""
    same_size = [len(row) for row in picture] == [puzzle.width] * puzzle.height
    return picture if same_size and Puzzle.from_picture(picture) == puzzle else None
