"""The date that a file's name starts with, in any spelling that can mean only one day."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import cache

from babel.dates import get_month_names

from nonosite.puzzles.schedule import YEARS

_MONTH_LANGUAGES = ("en", "en_GB", "fr", "de", "it", "es", "pt", "nl")
_GAP = r"[-_.,\s\u2010-\u2015]"
# The 15 of 15x15 is a size.
_PART = r"[0-9]++(?![x×][0-9])(?:st|nd|rd|th|er)?|[^\W\d_]+"
_THREE_PARTS = re.compile(rf"({_PART}){_GAP}+(?:de{_GAP})?({_PART}){_GAP}+(?:de{_GAP})?({_PART})")
_UNSPACED = re.compile(r"([0-9]{1,4})([^\W\d_]{3,})([0-9]{1,4})(?![0-9])")
# A camera puts the time after the date, and that says when a photo was taken.
_EIGHT_DIGITS = re.compile(r"[0-9]{8}(?![0-9]|[-_ ][0-9]{6})")
_ADVICE = "write it as YYYY-MM-DD"


@dataclass(frozen=True)
class DatedName:
    day: date
    # What follows the date.
    rest: str


def dated_name(name: str) -> DatedName | None:
    """None for a name that starts with no date. A ValueError says why a date will not do."""
    name = unicodedata.normalize("NFKC", name).strip()
    if match := _EIGHT_DIGITS.match(name):
        digits = match[0]
        spellings = [(digits[:4], digits[4:6], digits[6:]), (digits[:2], digits[2:4], digits[4:])]
        found = {day for parts in spellings for day in _days(*parts)}
    elif match := _UNSPACED.match(name) or _THREE_PARTS.match(name):
        found = _spelt_out(match[1], match[2], match[3], match[0])
    if not (match and found):
        return None
    if len(found) > 1:
        raise ValueError(f"{match[0]} could be {' or '.join(map(str, sorted(found)))}; {_ADVICE}")
    return DatedName(found.pop(), re.sub(f"^{_GAP}+", "", name[match.end() :]))


def _spelt_out(first: str, second: str, third: str, text: str) -> set[date]:
    """Empty for numbers that only put files in order, such as 1-2-3."""
    if found := _days(first, second, third):
        return found
    if any(_readings(first, second, third)):
        raise ValueError(f"there is no date {text}")
    could_be_short = all(len(part) > 1 for part in (first, second, third)) or not second.isdigit()
    if could_be_short and (
        _days(f"20{first}", second, third) or _days(first, second, f"20{third}")
    ):
        raise ValueError(f"{text} has no year of four digits; {_ADVICE}")
    return set()


def _days(first: str, second: str, third: str) -> set[date]:
    found = set()
    for year, month, day in _readings(first, second, third):
        with suppress(ValueError):
            found.add(date(year, month, day))
    return found


def _readings(first: str, second: str, third: str) -> Iterator[tuple[int, int, int]]:
    """Year, month and day, in each order that people write them."""
    for year, month, day in (first, second, third), (third, second, first), (third, first, second):
        month_number = int(month) if re.fullmatch("[0-9]{1,2}", month) else _month(month)
        day_number = re.fullmatch("([0-9]{1,2})[a-z]*", day)
        is_year = re.fullmatch("[0-9]{4}", year) and int(year) in YEARS
        if is_year and month_number is not None and day_number:
            yield int(year), month_number, int(day_number[1])


def _month(word: str) -> int | None:
    return _months().get(_plain(word)) if word.isalpha() else None


@cache
def _months() -> dict[str, int]:
    return {
        _plain(name): number
        for language in _MONTH_LANGUAGES
        for names in (
            get_month_names("wide", locale=language),
            get_month_names("abbreviated", locale=language),
        )
        for number, name in names.items()
    }


def _plain(word: str) -> str:
    return re.sub("[^a-z]", "", unicodedata.normalize("NFKD", word).casefold())
