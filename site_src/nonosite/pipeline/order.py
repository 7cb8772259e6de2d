"""The order of the dailies: a cycle in which no kind comes back within four days."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from nonosite.errors import SiteError
from nonosite.puzzles.catalogue import Picture

KIND_GAP = 4

_AnyPicture = TypeVar("_AnyPicture", bound=Picture)


def shuffled(pictures: Iterable[_AnyPicture]) -> list[_AnyPicture]:
    """A shuffle that no version of Python can change."""
    return sorted(pictures, key=lambda picture: hashlib.sha256(picture.key.encode()).digest())


def arrange(pictures: Sequence[Picture], days: Mapping[int, str]) -> tuple[Picture, ...]:
    """`days` fixes some keys to their days. The rest are shuffled, then swapped until they fit."""
    by_key = {picture.key: picture for picture in pictures}
    loose = iter(shuffled([picture for picture in pictures if picture.key not in days.values()]))
    cycle = [by_key[days[day]] if day in days else next(loose) for day in range(len(pictures))]
    free = [day for day in range(len(cycle)) if day not in days]
    for day in free:
        if _clashes(cycle, day):
            _swap_away(cycle, day, free)
    for day, picture in enumerate(cycle):
        if _clashes(cycle, day):
            raise SiteError(
                f"day {day}, {picture.key}, is within {KIND_GAP} days of another"
                f" of the kind {picture.kind}, and no swap parts them"
            )
    return tuple(cycle)


def _swap_away(cycle: list[Picture], day: int, free: Sequence[int]) -> None:
    for other in sorted(free, key=lambda other: (other - day) % len(cycle)):
        cycle[day], cycle[other] = cycle[other], cycle[day]
        if not _clashes(cycle, day) and not _clashes(cycle, other):
            return
        cycle[day], cycle[other] = cycle[other], cycle[day]


def _clashes(cycle: Sequence[Picture], day: int) -> bool:
    near = {(day + step) % len(cycle) for step in range(-KIND_GAP, KIND_GAP + 1)} - {day}
    return any(cycle[other].kind == cycle[day].kind for other in near)
