"""Reading what people type: numbers, a clue, a length, lists of squares. Squares count from 1."""

from nonocore.errors import InvalidInput, quoted
from nonocore.marks import MAX_LENGTH, UNKNOWN, Clue, check_length

MAX_CHARACTERS = 500


def read_numbers(text: str) -> list[int]:
    """Whole numbers with commas, spaces or both between them.

    >>> read_numbers("4, 3 1,")
    [4, 3, 1]
    """
    if len(text) > MAX_CHARACTERS:
        raise InvalidInput(
            f"more than {MAX_CHARACTERS} characters", "long-text", limit=MAX_CHARACTERS
        )
    words = text.replace(",", " ").split()
    for word in words:
        if not (word.isascii() and word.isdigit()):
            shown = word if len(word) <= 20 else word[:19] + "…"
            raise InvalidInput(f"{quoted(word)} is not a whole number", "not-a-number", word=shown)
    return [int(word) for word in words]


def read_clue(text: str) -> Clue:
    runs = tuple(read_numbers(text))
    if not runs:
        raise InvalidInput("a clue needs a number; write 0 for an empty line", "no-clue")
    if runs == (0,):
        return ()
    if 0 in runs:
        raise InvalidInput("0 means an empty line, so it must stand alone", "zero-among-runs")
    if max(runs) > MAX_LENGTH:
        raise InvalidInput(
            f"a run can have at most {MAX_LENGTH} squares", "long-run", limit=MAX_LENGTH
        )
    return runs


def read_length(text: str) -> int:
    numbers = read_numbers(text)
    if len(numbers) != 1:
        raise InvalidInput(
            f"expected one number from 1 to {MAX_LENGTH}", "length", limit=MAX_LENGTH
        )
    check_length(numbers[0])
    return numbers[0]


def with_marks(line: str, squares: str, mark: str) -> str:
    """The line with `mark` on each square listed.

    >>> with_marks(".????", "2, 5", "#")
    '.#??#'
    """
    cells = list(line)
    for square in read_numbers(squares):
        if not 1 <= square <= len(line):
            shown = quoted(square)
            raise InvalidInput(
                f"there is no square {shown} in a line of {len(line)}",
                "no-square",
                square=shown,
                length=len(line),
            )
        if cells[square - 1] not in (UNKNOWN, mark):
            raise InvalidInput(
                f"square {square} cannot be both filled and empty", "both-marks", square=square
            )
        cells[square - 1] = mark
    return "".join(cells)


def read_page(text: str, last: int) -> int:
    """A page number, whose thousands may be grouped as in any language: 1,000 or 1.000 or 1 000."""
    groups = text.replace(",", " ").replace(".", " ").split()
    grouped = all(len(group) == 3 for group in groups[1:])
    numbers = read_numbers("".join(groups)) if grouped else []
    if not numbers or not 1 <= numbers[0] <= last:
        raise InvalidInput(f"the pages go from 1 to {last:,}", "page", last=last)
    return numbers[0]
