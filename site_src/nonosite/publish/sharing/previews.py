"""The preview images of one build. A puzzle has one, whatever its days and languages."""

from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path

import PIL

from nonocore import Puzzle
from nonosite.downloads.remembered import remembered_file
from nonosite.i18n import colours
from nonosite.publish.sharing import drawing

FOLDER = "assets/nono-previews"

_SAMPLE = (
    ".....#....",
    ".....##...",
    "...#.###..",
    "..##.###..",
    ".###.####.",
    "####.#####",
    ".....#....",
    "##########",
    ".########.",
    "..######..",
)


# It outlives a build, for the sake of `nono serve`.
@lru_cache(maxsize=1024)
def _drawn(puzzle: Puzzle, picture: tuple[str, ...]) -> bytes:
    question = f"preview {_drawing_version()} {puzzle.id} {picture}"
    return remembered_file(question, lambda: drawing.draw_preview(puzzle, picture))


@cache
def _drawing_version() -> str:
    code = b"".join(Path(module.__file__ or "").read_bytes() for module in (drawing, colours))
    return f"{PIL.__version__} {sha256(code).hexdigest()}"


@lru_cache(maxsize=1024)
def _name_of(puzzle: Puzzle) -> str:
    return sha256(puzzle.id.encode()).hexdigest()[:16]


class Previews:
    """An image is written when its address is first asked for."""

    def __init__(self, site_dir: Path, site_url: str) -> None:
        self._folder = site_dir / FOLDER
        self._url = site_url + FOLDER
        self._written: set[str] = set()

    def of_puzzle(self, puzzle: Puzzle) -> str:
        """Named by its clues, so that the name tells nothing and no cache shows another puzzle."""
        return self._address(_name_of(puzzle), puzzle)

    def of_site(self) -> str:
        return self._address("site", Puzzle.from_picture(_SAMPLE), _SAMPLE)

    def _address(self, name: str, puzzle: Puzzle, picture: tuple[str, ...] = ()) -> str:
        if name not in self._written:
            self._folder.mkdir(parents=True, exist_ok=True)
            (self._folder / f"{name}.png").write_bytes(_drawn(puzzle, picture))
            self._written.add(name)
        return f"{self._url}/{name}.png"
