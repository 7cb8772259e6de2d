"""All that a build publishes besides Markdown, read and proved before anything is written."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache, cached_property, lru_cache
from pathlib import Path

from nonocore import Puzzle
from nonocore.grading import grade
from nonosite.errors import SiteError, did_you_mean
from nonosite.i18n.messages import Locale, load_locale
from nonosite.publish.settings import Settings
from nonosite.puzzles.catalogue import BUILT_IN, Catalogue, Picture, load_catalogue
from nonosite.puzzles.catalogue.library import load_library
from nonosite.puzzles.own_folder import OwnPuzzle, load_folder
from nonosite.puzzles.picture import LibraryPicture
from nonosite.puzzles.schedule import DAYS_AHEAD, Schedule, days, random_schedule


@cache
def level_of(puzzle: Puzzle) -> str:
    return grade(puzzle).level


@lru_cache(maxsize=1)
def _proved(folder: Path, _contents: tuple[bytes, ...]) -> Catalogue:
    """A preview proves the catalogue again only when its files have changed."""
    return load_catalogue(folder)


@lru_cache(maxsize=1)
def _proved_library(folder: Path, _contents: tuple[bytes, ...]) -> tuple[LibraryPicture, ...]:
    return load_library(folder)


def _contents(folder: Path) -> tuple[bytes, ...]:
    return tuple(path.read_bytes() for path in sorted(folder.glob("*.txt")))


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
    settings: Settings
    today: date

    def check(self) -> None:
        """Raises a `SiteError` for options that do not go together, or messages at fault."""
        if self.settings.source != "catalogue" and not self.settings.daily:
            raise SiteError("option 'source' chooses the daily puzzles; add `daily: true` too")
        _ = self.locales

    @cached_property
    def locales(self) -> dict[str, Locale]:
        return {code: self.locale(code) for code in self.settings.languages}

    def locale(self, code: str) -> Locale:
        return load_locale(code, self.settings.locales)

    @cached_property
    def catalogue(self) -> Catalogue:
        folder = self.settings.catalogue or BUILT_IN
        return _proved(folder, _contents(folder))

    @cached_property
    def library(self) -> tuple[LibraryPicture, ...]:
        """It is there to print from even where the option `library` is off."""
        folder = self.settings.catalogue or BUILT_IN
        return _proved_library(folder, _contents(folder))

    @cached_property
    def schedule(self) -> Schedule:
        source = self.settings.source
        if source == "random":
            return random_schedule(self.settings.seed)
        if not isinstance(source, Path):
            return Schedule(self.catalogue.dailies)
        if not source.is_dir():
            raise SiteError(
                f"option 'source': {source.name!r} is not catalogue, random or a folder"
                + did_you_mean(source.name, ["catalogue", "random"])
            )
        is_shelf = self.settings.puzzles and source.samefile(self.settings.puzzles)
        puzzles = self.own_puzzles if is_shelf else _puzzles_in(source, "source")
        return Schedule(tuple(own.picture for own in puzzles), self.settings.start)

    @cached_property
    def own_puzzles(self) -> list[OwnPuzzle]:
        folder = self.settings.puzzles
        return _puzzles_in(folder, "puzzles") if folder else []

    @property
    def last_day(self) -> date:
        """The last day that has a page of its own."""
        return max(self.today, self.settings.start) + timedelta(DAYS_AHEAD)

    @property
    def past_days(self) -> list[date]:
        """From the day of the build back to the site's start."""
        return list(days(self.settings.start, self.today))[::-1]

    def names(self, picture: Picture) -> dict[str, str]:
        """The picture's name in each language of the site; empty for one that has none."""
        names = {code: name_in(locale, picture) for code, locale in self.locales.items()}
        return {code: name for code, name in names.items() if name}
