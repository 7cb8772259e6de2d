"""Puzzle files and images on disk. Every error names the file."""

import re
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from logging import getLogger
from pathlib import Path

from nonocore import Puzzle, formats
from nonocore.errors import InvalidInput
from nonocore.formats import Document
from nonocore.marks import EMPTY, FILLED
from nonocore.tracing import doubt
from nonosite.errors import SiteError
from nonosite.puzzles.picture import Colours, Picture

MAX_IMAGE_BYTES = 20_000_000
STANDARD_INPUT = Path("-")

log = getLogger(f"mkdocs.plugins.{__name__}")

_REDO = "Crop the image, give it more contrast, or trace it in the editor:"
_SIZE_IN_NAME = re.compile(r"(.+)\.([0-9]{1,9})[x×]([0-9]{1,9})", re.I)
_RASTER_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff")


@dataclass(frozen=True)
class Loaded:
    document: Document
    colours: Colours | None = None


def load(path: Path) -> list[Loaded]:
    """Every puzzle in a file or image. The path `-` is standard input."""
    try:
        data = _bytes(path)
        is_svg = _is_svg(data)
        if is_svg or data.startswith(_RASTER_SIGNATURES):
            return [_from_image(path, data, is_svg)]
        if data.startswith((b"GIF8", b"RIFF", b"BM", b"II*\0", b"MM\0*")) and b"\0" in data:
            raise InvalidInput("this kind of image is not read; save it as PNG, JPEG or SVG")
        return [Loaded(document) for document in formats.read(data)]
    except InvalidInput as error:
        raise SiteError(f"{label(path)}: {error}") from None
    except OSError as error:
        raise SiteError(f"{label(path)}: {error.strerror or error}") from None


def label(path: Path) -> str:
    return "standard input" if path == STANDARD_INPUT else str(path)


def report_same_clues(pictures: Mapping[Path, Picture]) -> None:
    """Saves and wins go by a puzzle's clues, so two such files are one puzzle to a player."""
    first_with: dict[Puzzle, Path] = {}
    for path, picture in pictures.items():
        first = first_with.setdefault(picture.puzzle, path)
        if first != path:
            message = "%s: its clues are the same as those of %s, so to win one is to win both:\n%s"
            log.warning(message, path, first.name, _preview(picture.rows))


def bare_name(path: Path) -> str:
    """`owl` for both `owl.non` and `owl.15x15.png`."""
    sized = _SIZE_IN_NAME.fullmatch(path.stem)
    return sized[1] if sized else path.stem


def titled(document: Document, path: Path) -> Document:
    """A file with no title of its own is called after its name: `barn-owl.nin` is Barn owl."""
    if document.title or path == STANDARD_INPUT:
        return document
    words = re.sub(r"^[0-9]+(?:[-_][0-9]+)*[-_]+(?=[^\W\d])", "", bare_name(path))
    words = re.sub(r"[-_]+", " ", words).strip() or path.stem
    return replace(document, title=words[0].upper() + words[1:])


def _bytes(path: Path) -> bytes:
    if path == STANDARD_INPUT:
        return sys.stdin.buffer.read(MAX_IMAGE_BYTES + 1)
    with path.open("rb") as file:
        return file.read(MAX_IMAGE_BYTES + 1)


def _is_svg(data: bytes) -> bool:
    """Whether the first element is `<svg>`. Dropping zero bytes makes UTF-16 searchable."""
    head = re.sub(rb"<!--.*?(-->|\Z)", b"", data[:20_000].replace(b"\0", b""), flags=re.S)
    return bool(re.match(rb"[^\w<]*(?:<[?!][^<]*)*<(?:\w+:)?svg\b", head))


def _from_image(path: Path, data: bytes, is_svg: bool) -> Loaded:
    if len(data) > MAX_IMAGE_BYTES:
        raise InvalidInput(f"the image is larger than the limit of {MAX_IMAGE_BYTES // 10**6} MB")
    # Imported here so that a site of puzzle files never loads an imaging library.
    from nonosite.puzzles import images

    sized = _SIZE_IN_NAME.fullmatch(path.stem)
    size = (int(sized[2]), int(sized[3])) if sized else None
    traced = images.trace(data, is_svg, size)
    rows = traced.picture()
    _report_doubt(path, rows)
    return Loaded(Document(Puzzle.from_picture(rows), rows), images.revealed_colours(traced))


def _report_doubt(path: Path, picture: Sequence[str]) -> None:
    marks = set("".join(picture))
    if marks == {EMPTY}:
        raise InvalidInput("no square comes out filled; the image is blank or its lines too thin")
    if marks == {FILLED}:
        raise InvalidInput(
            f"the picture comes out solid, with every square filled. {_REDO}\n{_preview(picture)}"
        )
    if kind := doubt(picture):
        log.warning(
            "%s: the picture comes out nearly %s. %s\n%s",
            label(path),
            kind,
            _REDO,
            _preview(picture),
        )


def _preview(picture: Sequence[str]) -> str:
    return "\n".join(f"  {row}" for row in picture)
