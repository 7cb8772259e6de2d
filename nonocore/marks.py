"""Clues and marks: checking them, and moving between text and bit masks (bit i is cell i)."""

from collections.abc import Iterable, Iterator

from nonocore.errors import InvalidInput, quoted

FILLED = "#"
EMPTY = "."
UNKNOWN = "?"
MAX_LENGTH = 100

Clue = tuple[int, ...]

_SEQUENCES = (list, tuple)
_FILLED_BITS = str.maketrans("#.?", "100")
_EMPTY_BITS = str.maketrans("#.?", "010")
_MARK_OF_DIGIT = str.maketrans("012", "?#.")


def check_length(length: int, what: str = "a line") -> None:
    if type(length) is not int or not 1 <= length <= MAX_LENGTH:
        raise InvalidInput(
            f"{what} must have 1 to {MAX_LENGTH} squares, not {quoted(length)}",
            "length",
            limit=MAX_LENGTH,
        )


def as_clue(runs: Iterable[int]) -> Clue:
    """The checked clue. `[0]`, as people write an empty clue, is the same as `[]`."""
    # Asking about `Iterable` takes longer than all the rest, so the usual types go round it.
    if type(runs) not in _SEQUENCES and (
        isinstance(runs, str | bytes) or not isinstance(runs, Iterable)
    ):
        raise InvalidInput(f"a clue is a list of run lengths, not {quoted(runs)}", "clue")
    clue = tuple(runs)
    for run in clue:
        if type(run) is not int or run < 1:
            if clue == (0,):
                return ()
            raise InvalidInput(f"a run must be a whole number from 1, not {quoted(run)}", "run")
    return clue


def clue_text(clue: Clue) -> str:
    return " ".join(map(str, clue)) or "0"


def runs_of(line: str) -> Clue:
    """The lengths of the filled runs, with unknown cells read as empty."""
    return tuple(len(run) for run in line.replace(UNKNOWN, EMPTY).split(EMPTY) if run)


def shortest_length(clue: Clue) -> int:
    """The runs plus one gap between each pair."""
    return sum(clue) + len(clue) - 1 if clue else 0


def to_masks(line: str) -> tuple[int, int]:
    """The filled and the empty mask of a checked line."""
    if not isinstance(line, str):
        raise InvalidInput(f"a line is a string of #, . and ?, not {quoted(line)}", "line")
    check_length(len(line))
    if stray := line.lstrip("#.?"):
        square = len(line) - len(stray) + 1
        raise InvalidInput(
            f"square {square} is {stray[0]!r}; marks are # (filled), . (empty) and ? (unknown)",
            "mark",
            square=square,
        )
    backwards = line[::-1]
    return int(backwards.translate(_FILLED_BITS), 2), int(backwards.translate(_EMPTY_BITS), 2)


def to_text(length: int, filled: int, empty: int) -> str:
    # Reading the binary digits as hex gives each cell a digit of its own to add in.
    digits = int(f"{filled:b}", 16) + 2 * int(f"{empty:b}", 16)
    return f"{digits:0{length}x}"[::-1].translate(_MARK_OF_DIGIT)


def cells_of(mask: int) -> Iterator[int]:
    """The indexes of the set bits, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def mask_of(span: range) -> int:
    return (1 << len(span)) - 1 << span.start


def spans_of(mask: int) -> list[range]:
    """Each unbroken span of set bits, lowest first."""
    spans = []
    while mask:
        lowest = mask & -mask
        carried = mask + lowest
        spans.append(range(lowest.bit_length() - 1, (carried & -carried).bit_length() - 1))
        mask &= carried
    return spans


def transpose(grid: Iterable[str]) -> list[str]:
    return ["".join(column) for column in zip(*grid, strict=True)]
