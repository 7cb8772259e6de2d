"""All that a build publishes besides Markdown, read and proved before anything is written."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property, lru_cache
from pathlib import Path

from nonocore import Puzzle
from nonosite.errors import SiteError, did_you_mean
from nonosite.i18n.messages import Locale, load_locale
from nonosite.publish.settings import Settings
from nonosite.puzzles.catalogue import BUILT_IN, Catalogue, Picture, load_catalogue
from nonosite.puzzles.catalogue.library import load_library
from nonosite.puzzles.own_folder import OwnPuzzle, load_folder
from nonosite.puzzles.picture import LibraryPicture
from nonosite.puzzles.schedule import DAYS_AHEAD, Release, Schedule, Series, random_schedule
from nonosite.puzzles.series import by_date, folder_schedule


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
    if puzzles := load_folder(folder, are_dailies=option == "source"):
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
        if self.settings.embargo and not self.is_series:
            raise SiteError(
                "option 'embargo' holds dated files back, so 'source' must name a folder "
                "of them, such as 2027-01-10-owl.png"
            )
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
    def dailies(self) -> list[OwnPuzzle]:
        """The files in the folder that the option `source` names, if it names one."""
        source = self.settings.source
        if not isinstance(source, Path):
            return []
        if not source.is_dir():
            raise SiteError(
                f"option 'source': {source.name!r} is not catalogue, random or a folder"
                + did_you_mean(source.name, ["catalogue", "random"])
            )
        return _puzzles_in(source, "source")

    @cached_property
    def whole_schedule(self) -> Schedule:
        """For the publisher's eyes: it heeds no embargo."""
        if self.dailies:
            return folder_schedule(self.dailies, self.settings.start)
        if self.settings.source == "random":
            return random_schedule(self.settings.seed)
        return Schedule(self.catalogue.dailies)

    @cached_property
    def schedule(self) -> Schedule:
        """As much as the site may hold."""
        whole = self.whole_schedule
        if self.settings.embargo and isinstance(whole, Series):
            return whole.embargoed_after(self.latest_day)
        return whole

    @cached_property
    def held_back(self) -> dict[Puzzle, date]:
        """What the embargo keeps out of the site, each with its date."""
        if not self.settings.embargo:
            return {}
        out = {picture.puzzle for picture in self.schedule.pictures}
        due = {own.picture.puzzle: day for day, own in reversed(by_date(self.dailies).items())}
        return {puzzle: day for puzzle, day in due.items() if puzzle not in out}

    @property
    def is_series(self) -> bool:
        return bool(self.dailies) and isinstance(self.whole_schedule, Series)

    def shown_on(self, day: date) -> Release | None:
        """What a page may show for that day without asking the player's clock."""
        return None if self.is_series and day > self.today else self.schedule.release_on(day)

    @cached_property
    def own_puzzles(self) -> list[OwnPuzzle]:
        """Those with a page of their own, which a release gains on its date."""
        folder = self.settings.puzzles
        if not (folder and self.dailies and folder.samefile(self.dailies[0].source.parent)):
            return _puzzles_in(folder, "puzzles") if folder else []
        if self.is_series:
            return [own for day, own in by_date(self.dailies).items() if day <= self.today]
        return self.dailies

    @property
    def start(self) -> date:
        """The first day that has a page of its own."""
        return self.whole_schedule.epoch if self.is_series else self.settings.start

    @property
    def last_day(self) -> date:
        """The last day that has a page of its own."""
        return max(self.today, self.start) + timedelta(DAYS_AHEAD)

    @property
    def latest_day(self) -> date:
        """The day of the build is UTC's, and before it ends the next has begun further east."""
        return self.today + timedelta(1)

    @property
    def past_days(self) -> list[date]:
        """Those with a release, from the day of the build back to the site's start."""
        return [day for day, _ in self.schedule.released(self.start, self.today)][::-1]

    def names(self, picture: Picture) -> dict[str, str]:
        """The picture's name in each language of the site; empty for one that has none."""
        names = {code: name_in(locale, picture) for code, locale in self.locales.items()}
        return {code: name for code, name in names.items() if name}
