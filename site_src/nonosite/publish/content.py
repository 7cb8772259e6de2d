"""All that a build publishes besides Markdown, read and proved before anything is written."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

from nonocore import Puzzle
from nonocore.grading import grade
from nonosite.errors import SiteError, did_you_mean
from nonosite.i18n.messages import Locale, load_locale
from nonosite.mkdocs_plugin.options import Options
from nonosite.puzzles.catalogue import BUILT_IN, Catalogue, Picture, load_catalogue
from nonosite.puzzles.own_folder import OwnPuzzle, load_folder
from nonosite.puzzles.schedule import DAYS_AHEAD, Schedule, days, random_schedule


@cache
def level_of(puzzle: Puzzle) -> str:
    return grade(puzzle).level


@lru_cache(maxsize=1)
def _proved(folder: Path, _contents: tuple[bytes, ...]) -> Catalogue:
    """A preview proves the catalogue again only when its files have changed."""
    return load_catalogue(folder)


def name_in(locale: Locale, picture: Picture) -> str:
    own = picture.names.get(locale.code, picture.names.get("en", ""))
    return locale.optional("pictures", picture.key) or own


def _puzzles_in(folder: Path, option: str) -> list[OwnPuzzle]:
    if puzzles := load_folder(folder):
        return puzzles
    raise SiteError(
        f"option {option!r}: {folder} has no puzzle files or images in it (subfolders are not read)"
    )


@dataclass(frozen=True)
class Content:
    options: Options
    languages: Sequence[str]
    today: date

    @cached_property
    def locales(self) -> dict[str, Locale]:
        return {code: self.locale(code) for code in self.languages}

    def locale(self, code: str) -> Locale:
        return load_locale(code, self.options.paths.get("locales"))

    @cached_property
    def catalogue(self) -> Catalogue:
        folder = self.options.paths.get("catalogue", BUILT_IN)
        return _proved(folder, tuple(path.read_bytes() for path in sorted(folder.glob("*.txt"))))

    @cached_property
    def schedule(self) -> Schedule:
        folder = self.options.source_folder
        if folder is None:
            if self.options.source == "random":
                return random_schedule(self.options.seed)
            return Schedule(self.catalogue.dailies)
        if not folder.is_dir():
            source = self.options.source
            raise SiteError(
                f"option 'source': {source!r} is not catalogue, random or a folder"
                + did_you_mean(source, ["catalogue", "random"])
            )
        pictures = tuple(own.picture for own in _puzzles_in(folder, "source"))
        return Schedule(pictures, self.options.start)

    @cached_property
    def own_puzzles(self) -> list[OwnPuzzle]:
        folder = self.options.paths.get("puzzles")
        return _puzzles_in(folder, "puzzles") if folder else []

    @property
    def last_day(self) -> date:
        """The last day that has a page of its own."""
        return max(self.today, self.options.start) + timedelta(DAYS_AHEAD)

    @property
    def past_days(self) -> list[date]:
        """From the day of the build back to the site's start."""
        return list(days(self.options.start, self.today))[::-1]

    def names(self, picture: Picture) -> dict[str, str]:
        """The picture's name in each language of the site; empty for one that has none."""
        names = {code: name_in(locale, picture) for code, locale in self.locales.items()}
        return {code: name for code, name in names.items() if name}

    @cached_property
    def data(self) -> dict[str, Any]:
        """The data files that pages load, by name."""
        if self.options.source != "catalogue" and not self.options.daily:
            raise SiteError("option 'source' chooses the daily puzzles; add `daily: true` too")
        files: dict[str, Any] = {}
        for picture, unlimited in self._published_pictures():
            colours = picture.colours
            files.setdefault(f"pictures-{picture.puzzle.width}x{picture.puzzle.height}", []).append(
                {
                    "id": picture.puzzle.id,
                    "names": self.names(picture),
                    "palette": colours and colours.palette,
                    "squares": "".join(colours.rows if colours else picture.rows),
                    "unlimited": unlimited,
                }
            )
        if self.options.daily:
            puzzles = [picture.puzzle for picture in self.schedule.pictures]
            files["schedule"] = {
                "epoch": self.schedule.epoch.isoformat(),
                "start": self.options.start.isoformat(),
                "ids": [puzzle.id for puzzle in puzzles],
                "levels": [level_of(puzzle) for puzzle in puzzles],
            }
        return files

    def _published_pictures(self) -> Iterator[tuple[Picture, bool]]:
        """Each with whether unlimited play may offer it."""
        yield from ((own.picture, False) for own in self.own_puzzles)
        if self.options.daily:
            yield from ((picture, False) for picture in self.schedule.pictures)
        if self.options.unlimited:
            for pictures in self.catalogue.unlimited.values():
                yield from ((picture, True) for picture in pictures)
