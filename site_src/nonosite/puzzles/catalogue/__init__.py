"""The committed pictures. Reading them needs no art and no imaging library."""

from pathlib import Path

from nonocore import Puzzle
from nonosite.errors import SiteError
from nonosite.puzzles.catalogue.text import (
    HEADER,
    format_pictures,
    read_entries,
    read_picture,
    write_whole,
)
from nonosite.puzzles.picture import DAILY_SIDE, SIDES, Catalogue, Colours, Picture

__all__ = [
    "BUILT_IN",
    "Catalogue",
    "Colours",
    "Picture",
    "load_catalogue",
    "load_dailies",
    "save_catalogue",
]

BUILT_IN = Path(__file__).parent
DAILIES = "dailies.txt"


def load_catalogue(folder: Path = BUILT_IN) -> Catalogue:
    """Read and prove every picture. A folder needs only `dailies.txt`."""
    seen: dict[Puzzle, str] = {}
    dailies = _load(folder / DAILIES, DAILY_SIDE, seen)
    if not dailies:
        raise SiteError(f"{folder / DAILIES}: there are no pictures in it")
    paths = {side: folder / _unlimited_file(side) for side in SIDES}
    return Catalogue(
        dailies,
        {side: _load(path, side, seen) if path.exists() else () for side, path in paths.items()},
    )


def load_dailies(folder: Path) -> tuple[Picture, ...]:
    """The dailies alone, or none if the folder has no schedule yet."""
    return _load(folder / DAILIES, DAILY_SIDE, {}) if (folder / DAILIES).exists() else ()


def save_catalogue(catalogue: Catalogue, folder: Path) -> None:
    files = {_unlimited_file(side): pictures for side, pictures in catalogue.unlimited.items()}
    for name, pictures in {DAILIES: catalogue.dailies, **files}.items():
        write_whole(folder / name, format_pictures(pictures))


def _unlimited_file(side: int) -> str:
    return f"{side}x{side}.txt"


def _load(path: Path, side: int, seen: dict[Puzzle, str]) -> tuple[Picture, ...]:
    pictures = []
    for entry in read_entries(path, HEADER):
        picture = read_picture(entry, side)
        if picture.puzzle in seen:
            raise entry.error(f"the same puzzle as {seen[picture.puzzle]}")
        seen[picture.puzzle] = f"{entry.key} ({path.name}:{entry.line})"
        pictures.append(picture)
    return tuple(pictures)
