"""The folder that puzzles go to. Nothing in it is ever replaced."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta
from itertools import count
from pathlib import Path

from nonocore.formats import drawing
from nonocore.formats.document import Document, Reveal
from nonosite.puzzles.dated_names import DatedName, dated_name
from nonosite.puzzles.files import bare_name
from nonosite.puzzles.picture import Credit, Picture
from nonosite.puzzles.puzzle_file import slug
from nonosite.puzzles.reader import is_passed_over, listed


class Shelf:
    """With `start`, each new file takes the next date, `every` days on, that no file has."""

    def __init__(self, folder: Path, sources: Sequence[Path], start: date | None, every: int):
        self.folder = folder
        own = {source.resolve() for source in sources}
        held = listed(folder) if folder.exists() else []
        held = [path for path in held if path.resolve() not in own]
        self._days = _free_days(held, start, every) if start else None
        self._held = {slug(self._undated(bare_name(path))): path for path in held}
        self._seen = Counter[str]()

    def name_for(self, source: Path) -> str:
        """Two images of one name get two names, and none gets one that a build would pass over."""
        name = self._undated(bare_name(source))
        if is_passed_over(f"{name}.txt"):
            name = f"{name.lstrip('.~')}-puzzle"
        self._seen[slug(name)] += 1
        return name if (nth := self._seen[slug(name)]) == 1 else f"{name}-{nth}"

    def holder_of(self, name: str) -> Path | None:
        """The file that already has this name's address on a site."""
        return self._held.get(slug(name))

    def add(self, name: str, parts: Sequence[Picture]) -> Path:
        """A picture becomes a file, and a mosaic's tiles a folder of them."""
        self.folder.mkdir(parents=True, exist_ok=True)
        dated = f"{next(self._days)}-{name}" if self._days else name
        if tile := parts[0].tile:
            path = self.folder / f"{dated}.mosaic-{tile.across}x{tile.down}"
            path.mkdir()
            for number, part in enumerate(parts, 1):
                _write(part, path / f"{number}.txt")
        else:
            path = self.folder / f"{dated}.txt"
            _write(parts[0], path)
        self._held[slug(name)] = path
        return path

    def _undated(self, name: str) -> str:
        dated = _dated(name) if self._days else None
        return dated.rest if dated and dated.rest else name


def _dated(name: str) -> DatedName | None:
    with suppress(ValueError):
        return dated_name(name)
    return None


def _free_days(held: Sequence[Path], start: date, every: int) -> Iterator[date]:
    taken = {dated.day for path in held if (dated := _dated(bare_name(path)))}
    days = (start + timedelta(every * step) for step in count())
    return (day for day in days if day not in taken)


def _write(picture: Picture, path: Path) -> None:
    credit, colours = picture.credit or Credit("", "", ""), picture.colours
    document = Document(
        picture.puzzle,
        picture.rows,
        picture.names.get("en", ""),
        credit.author,
        credit.copyright,
        credit.licence,
        reveal=Reveal(colours.paints, colours.rows) if colours else None,
    )
    with path.open("x", encoding="utf-8", newline="\n") as file:
        file.write(drawing.write(document) + "\n")
