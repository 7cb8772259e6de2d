"""A puzzle is its clues. Its ID spells them out, in the form Simon Tatham's Pattern uses."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from nonocore.model.clues import (
    Clue,
    Lengths,
    Run,
    Written,
    as_written,
    lengths_of,
    run_text,
    runs_of,
    with_marks,
)
from nonocore.model.errors import InvalidInput, quoted
from nonocore.model.marks import (
    COLOURS,
    EMPTY,
    FILLED,
    MAX_LENGTH,
    UNKNOWN,
    check_length,
    check_line,
    transpose,
)
from nonocore.model.palette import check_colours, lettered, read_palette

# Twice the longest ID of a 100×100 puzzle, which has about 20,000 characters.
_MAX_ID_LENGTH = 4 * MAX_LENGTH * MAX_LENGTH
_LETTERS = tuple(COLOURS)


@dataclass(frozen=True, init=False, repr=False)
class Puzzle:
    """Row clues from the top and column clues from the left. In colour, a palette too.

    >>> Puzzle.from_picture(["#.#", "#.."]).id
    '3x2:2//1/1.1/1'
    >>> Puzzle.from_picture(["aab", "bbb"], palette={"a": "#008080", "b": "#ffd700"}).id
    '3x2:1a.1b/1a.1b/2b/2a.1b/3b~008080~ffd700'
    """

    rows: tuple[Written, ...]
    cols: tuple[Written, ...]
    _colours: tuple[str, ...] = field(default=(), init=False)

    def __init__(
        self,
        rows: Iterable[Iterable[int | Run]],
        cols: Iterable[Iterable[int | Run]],
        palette: Mapping[str, str] | None = None,
    ) -> None:
        row_clues, col_clues = tuple(rows), tuple(cols)
        check_sides(len(col_clues), len(row_clues))
        fields = self.__dict__  # Frozen, and quicker to fill than through `object.__setattr__`.
        fields["rows"] = tuple([as_written(clue) for clue in row_clues])
        fields["cols"] = tuple([as_written(clue) for clue in col_clues])
        if palette:
            fields["_colours"] = read_palette(palette)
        check_colours(self.rows + self.cols, len(self._colours))

    def __repr__(self) -> str:
        palette = f", palette={self.palette}" if self.palette else ""
        return f"Puzzle(rows={self.rows}, cols={self.cols}{palette})"

    @cached_property
    def clues(self) -> tuple[tuple[Clue, ...], tuple[Clue, ...]]:
        """The rows' clues and the columns', with a mark on every run."""
        return tuple(map(with_marks, self.rows)), tuple(map(with_marks, self.cols))

    @property
    def lengths(self) -> tuple[tuple[Lengths, ...], tuple[Lengths, ...]]:
        """The clues without their marks, which cost nothing to get in black and white."""
        if self._colours:
            return tuple(map(lengths_of, self.clues[0])), tuple(map(lengths_of, self.clues[1]))
        return self.rows, self.cols  # type: ignore[return-value]

    @property
    def palette(self) -> dict[str, str] | None:
        """`#rrggbb` by letter; None in black and white."""
        return dict(zip(COLOURS, self._colours, strict=False)) if self._colours else None

    @property
    def width(self) -> int:
        return len(self.cols)

    @property
    def height(self) -> int:
        return len(self.rows)

    @cached_property
    def id(self) -> str:
        if self._colours:
            runs = [map(run_text, clue) for clue in self.clues[1] + self.clues[0]]
        else:
            runs = [map(str, clue) for clue in self.cols + self.rows]
        clues = "/".join(map(".".join, runs))
        return f"{self.width}x{self.height}:{clues}" + "".join(self._colours).replace("#", "~")

    @classmethod
    def from_picture(
        cls, rows: Iterable[str], palette: Mapping[str, str] | None = None
    ) -> "Puzzle":
        """The puzzle whose clues describe these rows of `.` and `#`, or the palette's letters."""
        picture = _rectangle(rows, COLOURS if palette else FILLED)
        for number, row in enumerate(picture, 1):
            if UNKNOWN in row:
                filled = "letters" if palette else FILLED
                message = f"row {number} has a ?; a picture has only {filled} and ."
                raise InvalidInput(message, "picture")
        return cls(map(_spelt, picture), map(_spelt, transpose(picture)), palette)

    @classmethod
    def from_id(cls, text: str) -> "Puzzle":
        """Read `WxH:`, the column clues, the row clues, and `~rrggbb` for each colour."""
        # Colours need no gaps and add a letter, which can make an ID three times as long.
        if len(text) > _MAX_ID_LENGTH * (3 if "~" in text else 1):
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
        body, *colours = body.split("~")
        clues = body.split("/")
        if width < len(clues) < width + height and _total(clues[:width]) == _total(clues[width:]):
            # Empty rows end an ID in slashes, which a chat app may take for punctuation.
            clues += [""] * (width + height - len(clues))
        if len(clues) != width + height:
            raise InvalidInput(
                f"a {width}×{height} ID needs {width + height} clues and this has {len(clues)}",
                "id_count",
                expected=width + height,
                found=len(clues),
            )
        runs = [_read_id_clue(clue, number) for number, clue in enumerate(clues, 1)]
        try:
            return cls(runs[width:], runs[:width], lettered(f"#{colour}" for colour in colours))
        except InvalidInput as error:
            raise InvalidInput(str(error), "id_palette") from None


def _spelt(line: str) -> Written:
    # Bare lengths are far quicker to check, and a build reads thousands of pictures.
    return tuple(map(len, line.replace(EMPTY, " ").split())) if FILLED in line else runs_of(line)


def check_sides(width: int, height: int) -> None:
    check_length(width, "a row")
    check_length(height, "a column")


def as_grid(rows: Iterable[str], puzzle: Puzzle | None = None) -> Sequence[str]:
    """Checked rows of marks: a rectangle, of the puzzle's size and colours when one is given."""
    return _rectangle(rows, "".join((puzzle and puzzle.palette) or FILLED), puzzle)


def _rectangle(rows: Iterable[str], colours: str, puzzle: Puzzle | None = None) -> Sequence[str]:
    if isinstance(rows, str):
        raise InvalidInput("a grid is a list of row strings, not one string", "grid")
    grid = tuple(rows)
    if puzzle and len(grid) != puzzle.height:
        raise InvalidInput(f"the grid has {len(grid)} rows, expected {puzzle.height}", "grid")
    check_length(len(grid), "a column")
    for number, row in enumerate(grid, 1):
        try:
            check_line(row, colours)
        except InvalidInput as error:
            raise InvalidInput(f"row {number}: {error}", error.code, **error.details) from None
        width = puzzle.width if puzzle else len(grid[0])
        if len(row) != width:
            raise InvalidInput(f"row {number} has {len(row)} squares, expected {width}", "grid")
    return grid


def _is_number(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) < 10


def _total(clues: Iterable[str]) -> int:
    lengths = (run.rstrip(COLOURS) for run in ".".join(clues).split("."))
    return sum(int(length) for length in lengths if _is_number(length))


def _read_id_clue(text: str, number: int) -> list[int | Run]:
    if text in ("", "0"):
        return []
    runs: list[int | Run] = []
    for run in text.split("."):
        length, colour = (run[:-1], run[-1]) if run.endswith(_LETTERS) else (run, "")
        if not (_is_number(length) and int(length)):
            raise InvalidInput(
                f"clue {number} of the ID is {quoted(text)}; expected numbers from 1, like 3.1",
                "id_clue",
                number=number,
                text=text[:20],
            )
        runs.append((int(length), colour) if colour else int(length))
    return runs
