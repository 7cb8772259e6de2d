"""A puzzle is its clues. Its ID spells them out, in the form Simon Tatham's Pattern uses."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from nonocore.errors import InvalidInput, quoted
from nonocore.marks import (
    MAX_LENGTH,
    UNKNOWN,
    Clue,
    as_clue,
    check_length,
    runs_of,
    to_masks,
    transpose,
)

# Far more than the longest ID of a 100×100 puzzle, which has about 20,000 characters.
_MAX_ID_LENGTH = 4 * MAX_LENGTH * MAX_LENGTH


@dataclass(frozen=True, init=False)
class Puzzle:
    """Row clues from the top and column clues from the left.

    >>> Puzzle.from_picture(["#.#", "#.."]).id
    '3x2:2//1/1.1/1'
    """

    rows: tuple[Clue, ...]
    cols: tuple[Clue, ...]

    def __init__(self, rows: Iterable[Iterable[int]], cols: Iterable[Iterable[int]]) -> None:
        row_clues, col_clues = tuple(rows), tuple(cols)
        check_sides(len(col_clues), len(row_clues))
        object.__setattr__(self, "rows", tuple(map(as_clue, row_clues)))
        object.__setattr__(self, "cols", tuple(map(as_clue, col_clues)))

    @property
    def width(self) -> int:
        return len(self.cols)

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def id(self) -> str:
        clues = "/".join(".".join(map(str, clue)) for clue in self.cols + self.rows)
        return f"{self.width}x{self.height}:{clues}"

    @classmethod
    def from_picture(cls, rows: Iterable[str]) -> "Puzzle":
        """The puzzle whose clues describe these rows of `#` and `.`."""
        picture = as_grid(rows)
        for number, row in enumerate(picture, 1):
            if UNKNOWN in row:
                raise InvalidInput(f"row {number} has a ?; a picture has only # and .", "picture")
        return cls(map(runs_of, picture), map(runs_of, transpose(picture)))

    @classmethod
    def from_id(cls, text: str) -> "Puzzle":
        """Read `WxH:` and the column clues, then the row clues."""
        if len(text) > _MAX_ID_LENGTH:
            raise InvalidInput("the ID is longer than any puzzle's", "id_long")
        size, colon, body = text.strip().partition(":")
        if not colon and "#" in size:
            raise InvalidInput("this ID is a random seed and holds no clues", "id_seed")
        sides = size.lower().split("x")
        if not colon or len(sides) != 2 or not all(map(_is_number, sides)):
            raise InvalidInput("an ID starts with its size and a colon, like 10x10:", "id_size")
        width, height = map(int, sides)
        check_sides(width, height)
        if "," in body:
            raise InvalidInput(
                "the ID has a comma, which gives fixed squares; a puzzle here has clues only",
                "id_fixed",
            )
        clues = body.split("/")
        if len(clues) != width + height:
            raise InvalidInput(
                f"a {width}×{height} ID needs {width + height} clues and this has {len(clues)}",
                "id_count",
                expected=width + height,
                found=len(clues),
            )
        runs = [_read_id_clue(clue, number) for number, clue in enumerate(clues, 1)]
        return cls(runs[width:], runs[:width])


def check_sides(width: int, height: int) -> None:
    check_length(width, "a row")
    check_length(height, "a column")


def as_grid(rows: Iterable[str], puzzle: Puzzle | None = None) -> Sequence[str]:
    """Checked rows of marks: a rectangle, of the puzzle's size when one is given."""
    if isinstance(rows, str):
        raise InvalidInput("a grid is a list of row strings, not one string", "grid")
    grid = tuple(rows)
    if puzzle and len(grid) != puzzle.height:
        raise InvalidInput(f"the grid has {len(grid)} rows, expected {puzzle.height}", "grid")
    check_length(len(grid), "a column")
    for number, row in enumerate(grid, 1):
        try:
            to_masks(row)
        except InvalidInput as error:
            raise InvalidInput(f"row {number}: {error}", error.code, **error.details) from None
        width = puzzle.width if puzzle else len(grid[0])
        if len(row) != width:
            raise InvalidInput(f"row {number} has {len(row)} squares, expected {width}", "grid")
    return grid


def _is_number(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) < 10


def _read_id_clue(text: str, number: int) -> list[int]:
    if text in ("", "0"):
        return []
    runs = text.split(".")
    if not all(_is_number(run) and int(run) for run in runs):
        raise InvalidInput(
            f"clue {number} of the ID is {quoted(text)}; expected numbers from 1, like 3.1",
            "id_clue",
            number=number,
            text=text[:20],
        )
    return [int(run) for run in runs]
