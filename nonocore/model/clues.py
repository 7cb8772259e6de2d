"""Clues. A run is a length and a mark: `#` in black and white, and a letter in colour."""

from collections.abc import Iterable
from itertools import groupby

from nonocore.model.errors import InvalidInput, quoted
from nonocore.model.marks import COLOURS, EMPTY, FILLED, UNKNOWN

Run = tuple[int, str]
Clue = tuple[Run, ...]
#: A clue without its marks, which is all there is to say of it in black and white.
Lengths = tuple[int, ...]
#: A clue as programs and pages write it: bare lengths, unless it is in colour.
Written = Lengths | Clue

_SEQUENCES = (list, tuple)
_RUN_MARKS = frozenset(FILLED + COLOURS)


def as_written(runs: Iterable[int | Run]) -> Written:
    """The checked clue. `[0]`, as people write an empty clue, is the same as `[]`."""
    # Asking about `Iterable` takes longer than all the rest, so the usual types go round it.
    if type(runs) not in _SEQUENCES and (
        isinstance(runs, str | bytes) or not isinstance(runs, Iterable)
    ):
        raise InvalidInput(f"a clue is a list of run lengths, not {quoted(runs)}", "clue")
    given = tuple(runs)
    for run in given:
        if type(run) is not int or run < 1:
            if given == (0,):
                return ()
            if isinstance(run, _SEQUENCES):
                return written(_marked(given))
            raise InvalidInput(f"a run must be a whole number from 1, not {quoted(run)}", "run")
    return given  # type: ignore[return-value]  # Each was seen to be an int.


def _marked(runs: tuple[object, ...]) -> Clue:
    clue: list[Run] = []
    for run in runs:
        length, mark = run if isinstance(run, _SEQUENCES) and len(run) == 2 else (0, "")
        if not (
            type(length) is int
            and length > 0
            and type(mark) is str
            and mark in _RUN_MARKS
            and (not clue or (mark == FILLED) == (clue[0][1] == FILLED))
        ):
            raise InvalidInput(
                "in colour, a run is a length and a letter from a to l, like (3, 'a'), "
                f"not {quoted(run)}",
                "run",
            )
        clue.append((length, mark))
    return tuple(clue)


def as_clue(runs: Iterable[int | Run]) -> Clue:
    """The checked clue, from either way of writing it."""
    return with_marks(as_written(runs))


def with_marks(clue: Written) -> Clue:
    return tuple([(run, FILLED) if isinstance(run, int) else run for run in clue])


def written(clue: Clue) -> Written:
    return clue if has_colour(clue) else lengths_of(clue)


def lengths_of(clue: Clue) -> Lengths:
    return tuple([length for length, _ in clue])


def has_colour(clue: Clue) -> bool:
    return bool(clue) and clue[0][1] != FILLED


def colours_of(clue: Clue) -> str:
    """The marks of the clue's runs, each once and in order."""
    return "".join(sorted({mark for _, mark in clue}))


def marks_for(clue: Clue, line: str) -> str:
    """`COLOURS` or `FILLED`, as the clue says. An empty clue leaves it to the line."""
    in_colour = has_colour(clue) if clue else not set(COLOURS).isdisjoint(str(line))
    return COLOURS if in_colour else FILLED


def spaced(clue: Clue) -> list[tuple[int, str, int]]:
    """Each run's length and mark, and the gap it needs after it: none before another colour."""
    following = clue[1:] + clue[-1:]
    return [(*run, int(run[1] == after[1])) for run, after in zip(clue, following, strict=True)]


def shortest_length(clue: Clue) -> int:
    """The runs plus the gaps that they need between them."""
    total, previous = 0, ""
    for length, mark in clue:
        total += length + (mark == previous)
        previous = mark
    return total


def runs_of(line: str) -> Clue:
    """The clue that the filled runs spell, with unknown cells read as empty."""
    line = line.replace(UNKNOWN, EMPTY)
    if FILLED in line:
        return tuple([(len(run), FILLED) for run in line.split(EMPTY) if run])
    return tuple([(len([*run]), mark) for mark, run in groupby(line) if mark != EMPTY])


def run_text(run: Run) -> str:
    return f"{run[0]}{run[1]}".removesuffix(FILLED)


def clue_text(clue: Clue) -> str:
    return " ".join(map(run_text, clue)) or "0"
