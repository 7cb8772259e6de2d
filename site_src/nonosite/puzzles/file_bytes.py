"""A user's file as bytes or text, and errors that name it."""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from nonocore.formats.foreign import refuse_foreign
from nonocore.formats.text import check_size
from nonocore.model.errors import InvalidInput
from nonosite.errors import SiteError

MAX_IMAGE_BYTES = 60_000_000
STANDARD_INPUT = Path("-")

_RASTER = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0", re.S)


def label(path: Path) -> str:
    return "standard input" if path == STANDARD_INPUT else str(path)


@contextmanager
def naming(path: Path) -> Iterator[None]:
    try:
        yield
    except InvalidInput as error:
        raise SiteError(f"{label(path)}: {error}") from None
    except OSError as error:
        raise SiteError(f"{label(path)}: {error.strerror or error}") from None


def read_bytes(path: Path) -> bytes:
    """At most one byte past the highest limit, which is enough to refuse the file."""
    if path == STANDARD_INPUT:
        return sys.stdin.buffer.read(MAX_IMAGE_BYTES + 1)
    with path.open("rb") as file:
        return file.read(MAX_IMAGE_BYTES + 1)


def as_text(data: bytes) -> str:
    """A statistical detector would get short files wrong, so the encodings to try are named."""
    from bs4 import UnicodeDammit  # Slow to import, and most commands read no file.

    refuse_foreign(data)
    check_size(len(data))
    # Latin-1 takes any byte, so the library never goes on to guess.
    encodings = [json.detect_encoding(data), "windows-1252", "latin-1"]
    return UnicodeDammit(data, user_encodings=encodings).unicode_markup or ""


def is_image(data: bytes) -> bool:
    return bool(_RASTER.match(data)) or is_svg(data)


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK") and (
        b"xl/workbook.xml" in data or b"opendocument.spreadsheet" in data[:200]
    )


def is_svg(data: bytes) -> bool:
    """Whether the first element is `<svg>`. Dropping zero bytes makes UTF-16 searchable."""
    head = re.sub(rb"<!--.*?(-->|\Z)", b"", data[:20_000].replace(b"\0", b""), flags=re.S)
    return bool(re.match(rb"[^\w<]*(?:<[?!][^<]*)*<(?:\w+:)?svg\b", head))
