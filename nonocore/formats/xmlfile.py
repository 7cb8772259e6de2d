"""XML puzzle files: FreeNono's here, and webpbn's."""

from nonocore.formats import webpbn
from nonocore.formats.document import Document
from nonocore.formats.signs import Row, from_rows
from nonocore.formats.xmltree import Element, parse

_FREENONO_CREDITS = {"title": "name", "author": "author", "description": "desc"}


def recognises(text: str) -> bool:
    return text.lstrip().startswith("<")


def read(text: str) -> list[Document]:
    root = parse(text)
    pictures = [picture for group in root.all("nonograms") for picture in group.all("nonogram")]
    return list(map(_freenono, pictures)) or webpbn.read(root)


def _freenono(picture: Element) -> Document:
    rows = [Row(line.content, line.content.words()) for line in picture.all("line")]
    credits = {name: picture.attributes.get(key, "") for name, key in _FREENONO_CREDITS.items()}
    return from_rows(rows, **credits)
