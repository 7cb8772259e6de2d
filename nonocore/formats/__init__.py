"""Puzzle files. The layout is told from the content, never from the file's name."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from nonocore.formats import (
    drawing,
    garbled,
    jsonfile,
    lists,
    margins,
    non,
    olsak,
    picture,
    puzzlink,
    pzprv3,
    settings,
    tatham,
    webpbn,
    xmlfile,
)
from nonocore.formats.document import Document
from nonocore.formats.text import MAX_BYTES, filled_lines, tidied
from nonocore.model.errors import InvalidInput
from nonocore.solve.verdict import LINE_SOLVABLE, NEEDS_GUESSING, judge, within

__all__ = ["FORMATS", "MAX_BYTES", "Document", "loses_picture", "read", "write"]


class Format(NamedTuple):
    suffix: str
    write: Callable[[Document], str]
    holds: Collection[str] = ()


_EVERYTHING = ("colour", "credits", "picture")
FORMATS = {
    "xml": Format(".xml", webpbn.write, _EVERYTHING),
    "non": Format(".non", non.write, _EVERYTHING),
    "puzzlink": Format(".txt", puzzlink.write),
    "tatham": Format(".txt", tatham.write),
    "nin": Format(".nin", lists.write_nin),
    "text": Format(".txt", picture.write, ("picture",)),
}

_SEARCH_STEPS = 300
_ONLY_FILLS = (
    "every cell is blank: CSV does not keep fill colours; "
    "give the workbook itself (.xlsx or .ods) instead"
)

# In the order they are tried: a title in the first few may hold what the later ones look for.
_READERS = (drawing, xmlfile, settings, jsonfile, pzprv3, olsak, margins, non, puzzlink, tatham)


def read(text: str) -> list[Document]:
    """The puzzles in a file: at least one. Raises `InvalidInput` with the cause, and its line."""
    text = tidied(text)
    try:
        return garbled.noted(_read(text), text)
    except InvalidInput:
        garbled.refuse_garbled_squares(text)
        raise


def _read(text: str) -> list[Document]:
    if not text.strip():
        raise InvalidInput("the file is empty", "file_empty")
    if not text.strip(' \t\n,;"'):
        raise InvalidInput(_ONLY_FILLS, "file_fills")
    for reader in _READERS:
        if reader.recognises(text):
            documents: list[Document] = reader.read(text)
            return documents
    # A picture in digits looks like clues, so it has the first try.
    if picture.recognises(text):
        try:
            return picture.read(text)
        except InvalidInput:
            if not lists.recognises(text):
                raise
    if lists.recognises(text):
        return lists.read(text)
    raise next(filled_lines(text)).fault(
        "this starts no format that Nono reads, such as .non, webpbn XML, JSON, two lists of "
        "clues, a Tatham ID, a puzz.link address, or a picture of # and .",
        "file_unknown",
    )


def write(document: Document, name: str) -> str:
    chosen = FORMATS[name]
    if document.puzzle.palette and "colour" not in chosen.holds:
        message = f"this is a colour puzzle, and the format {name} has no colour; use xml or non"
        raise InvalidInput(message, "file_no_colour")
    return chosen.write(document) + "\n"


def loses_picture(document: Document, name: str) -> bool:
    """Whether the format has only clues, and they are not known to give this picture back."""
    if not document.picture or "picture" in FORMATS[name].holds:
        return False
    return judge(document.puzzle, within(_SEARCH_STEPS)).kind not in (LINE_SOLVABLE, NEEDS_GUESSING)
