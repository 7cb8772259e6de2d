"""An author's folder: each puzzle file or image in it is one puzzle of the site."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

from nonosite.errors import SiteError
from nonosite.puzzles.dated_names import dated_name
from nonosite.puzzles.files import bare_name, load, report_same_clues, titled
from nonosite.puzzles.picture import Credit, Picture
from nonosite.puzzles.require_solvable import admit

_NOT_A_PUZZLE = re.compile(
    r"[.~].*|.*~|#.*#|.*\.(bak|swp|tmp)|thumbs\.db|desktop\.ini|icon\r|__macosx"
    r"|(readme|licen[cs]e|copying)(\.(md|txt|rst|html))?",
    re.I | re.S,
)
_PLAIN_LETTERS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "þ": "th"})


@dataclass(frozen=True)
class OwnPuzzle:
    """`author` and `copyright` are empty when the file gives none."""

    slug: str
    title: str
    author: str
    copyright: str
    source: Path
    picture: Picture


def load_folder(folder: Path, are_dailies: bool = False) -> list[OwnPuzzle]:
    """The puzzles in order of file name. One `SiteError` lists every file that is at fault."""
    if not folder.is_dir():
        raise SiteError(f"{folder}: there is no such folder")
    puzzles: dict[str, OwnPuzzle] = {}
    faults = []
    for path in sorted(folder.iterdir(), key=_order):
        if path.is_dir() or _NOT_A_PUZZLE.fullmatch(path.name):
            continue
        try:
            puzzle = load_puzzle(path)
        except SiteError as error:
            faults.append(str(error))
            continue
        first = puzzles.setdefault(puzzle.slug, puzzle)
        if first is not puzzle:
            faults.append(
                f"{path}: its address, {puzzle.slug}, is also that of {first.source.name}; "
                "rename one of them"
            )
    if faults:
        raise SiteError("\n".join(faults))
    report_same_clues({puzzle.source: puzzle.picture for puzzle in puzzles.values()}, are_dailies)
    return list(puzzles.values())


def _order(path: Path) -> tuple[str, str]:
    """Week 2 before week 10, and alike on macOS, which stores accents apart from their letters."""
    name = unicodedata.normalize("NFC", path.name)
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(20), name.casefold()), name


def load_puzzle(path: Path) -> OwnPuzzle:
    loaded, *others = load(path)
    if others:
        raise SiteError(
            f"{path}: the file holds {len(others) + 1} puzzles; give each its own file, "
            "with nono convert --puzzle"
        )
    words = _without_date(bare_name(path))
    document = titled(loaded.document, path.with_name(f"{words}.txt") if words else path)
    rows = tuple(admit(document, str(path)))
    slug = _slug(bare_name(path))
    # A date is no name for a picture.
    names = {"en": document.title} if loaded.document.title or words else {}
    given = (document.author, document.copyright, document.licence)
    credit = Credit(*given) if any(given) else None
    picture = Picture(slug, "own", names, rows, loaded.colours, document.puzzle.palette, credit)
    notice = ", ".join(filter(None, [document.copyright, document.licence]))
    return OwnPuzzle(slug, document.title, document.author, notice, path, picture)


def _without_date(name: str) -> str:
    try:
        dated = dated_name(name)
    except ValueError:
        return name
    return dated.rest if dated else name


def _slug(name: str) -> str:
    """ASCII letters, digits and hyphens. Other alphabets leave a checksum, to keep names apart."""
    letters = unicodedata.normalize("NFKD", name).casefold().translate(_PLAIN_LETTERS)
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    words = re.findall("[a-z0-9]+", bare)
    if not words or any(letter.isalnum() and not letter.isascii() for letter in bare):
        words.append(f"{crc32(letters.encode(errors='replace')):08x}")
    return "-".join(words)
