"""Puzzle files. The format is told from the content, never from the file's name."""

from collections.abc import Callable
from typing import NamedTuple

from nonocore.errors import InvalidInput
from nonocore.formats import nin, non, picture, puzzlink, tatham, webpbn
from nonocore.formats.document import Document
from nonocore.formats.text import MAX_BYTES, decode, filled_lines

__all__ = ["FORMATS", "MAX_BYTES", "Document", "read", "write"]


class Format(NamedTuple):
    suffix: str
    recognises: Callable[[str], bool]
    read: Callable[[str], list[Document]]
    write: Callable[[Document], str]


# In the order they are tried: a title in the first two may hold what the later ones look for.
FORMATS = {
    "xml": Format(".xml", webpbn.recognises, webpbn.read, webpbn.write),
    "non": Format(".non", non.recognises, non.read, non.write),
    "puzzlink": Format(".txt", puzzlink.recognises, puzzlink.read, puzzlink.write),
    "tatham": Format(".txt", tatham.recognises, tatham.read, tatham.write),
    "nin": Format(".nin", nin.recognises, nin.read, nin.write),
    "text": Format(".txt", picture.recognises, picture.read, picture.write),
}


def read(data: bytes) -> list[Document]:
    """The puzzles in a file: at least one. Raises `InvalidInput` with the line and the cause."""
    text = decode(data)
    if not text.strip():
        raise InvalidInput("the file is empty", "file_empty")
    for candidate in FORMATS.values():
        if candidate.recognises(text):
            return candidate.read(text)
    raise next(filled_lines(text)).fault(
        "this starts no format that Nono reads: .non, webpbn XML, a Tatham ID, .nin, "
        "a puzz.link address, or a picture of # and .",
        "file_unknown",
    )


def write(document: Document, name: str) -> str:
    return FORMATS[name].write(document) + "\n"
