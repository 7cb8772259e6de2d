"""Which picture belongs to which date."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import count, islice

from nonocore import generate, solve
from nonosite.puzzles.catalogue import Picture

# The first day of the catalogue's cycle. Moving it would change every date's puzzle.
EPOCH = date(2026, 12, 1)
DAYS_AHEAD = 366

_YEARS = range(1970, 2200)
_RANDOM_CYCLE = 400
_RANDOM_SIDE = 10


@dataclass(frozen=True)
class Schedule:
    """A cycle of pictures, whose first falls on `epoch`."""

    pictures: tuple[Picture, ...]
    epoch: date = EPOCH

    def on(self, day: date) -> Picture:
        return self.pictures[(day - self.epoch).days % len(self.pictures)]


def random_schedule(seed: int | str) -> Schedule:
    puzzles = (generate(_RANDOM_SIDE, _RANDOM_SIDE, f"{seed}/{day}") for day in count())
    return Schedule(
        tuple(
            Picture(f"random-{day}", "random", {}, tuple(solve(puzzle).grid), None)
            for day, puzzle in enumerate(islice(puzzles, _RANDOM_CYCLE))
        )
    )


def days(first: date, last: date) -> Iterator[date]:
    return (first + timedelta(offset) for offset in range((last - first).days + 1))


def read_date(text: str) -> date:
    """Raises a ValueError that says what is wrong with the text."""
    if not re.fullmatch(r"\d{4}-\d\d-\d\d", text):
        raise ValueError(f"{text!r} is not a date written as YYYY-MM-DD")
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise ValueError(f"there is no date {text}") from None
    if day.year not in _YEARS:
        raise ValueError(f"{text} is outside the years {_YEARS[0]} to {_YEARS[-1]}")
    return day
