"""Plain text pictures: a line a row, typed by hand or saved from a spreadsheet."""

import re
from itertools import dropwhile

from nonocore.errors import InvalidInput, quoted
from nonocore.formats.document import Document
from nonocore.formats.text import Line, all_lines, filled_lines
from nonocore.marks import EMPTY, FILLED
from nonocore.puzzle import Puzzle

_FILLED_SIGNS = "#x1*@█■⬛"
_EMPTY_SIGNS = ".0_-·□⬜"
_SEPARATOR = re.compile(r"[,;\t]")
# Quotes come from spreadsheets, and the variation selector follows an emoji square.
_IGNORED = dict.fromkeys([ord('"'), 0xFE0F])


def recognises(text: str) -> bool:
    first = next((words for line in filled_lines(text) if (words := line.words())), [" "])
    return first[0][0].lower() in _FILLED_SIGNS + _EMPTY_SIGNS


def read(text: str) -> list[Document]:
    rows = _rows(text.translate(_IGNORED).lower())
    first = rows[0]
    width = first.side("width", len(first.text))
    rows[-1].side("height", len(rows))
    ink = None
    for row in rows:
        for sign in row.text:
            if sign not in _FILLED_SIGNS + _EMPTY_SIGNS:
                raise row.fault(f"{sign!r} is not a square; write # for filled and . for empty")
            if sign in _FILLED_SIGNS and sign != (ink := ink or sign):
                raise row.fault(f"both {ink} and {sign} could mean filled; use only # and .")
        if len(row.text) != width:
            raise row.fault(
                f"this row has {len(row.text)} squares and line {first.number} has {width}"
            )
    picture = ["".join(FILLED if sign == ink else EMPTY for sign in row.text) for row in rows]
    return [Document(Puzzle.from_picture(picture), picture)]


def _rows(text: str) -> list[Line]:
    """One sign for each square. With no sign for empty, a gap is an empty square."""
    lines = list(filled_lines(text))
    has_empty_sign = any(sign in text for sign in _EMPTY_SIGNS)
    if has_empty_sign:
        lines = [Line(number, row.strip(" \t,;")) for number, row in lines if row.strip(" \t,;")]
    if any(_SEPARATOR.search(line.text) for line in lines):
        table = lines if has_empty_sign else all_lines(text)
        return [_cells(line) for line in table if line.text.strip(" ")]
    if has_empty_sign:
        return [Line(line.number, "".join(line.words())) for line in lines]
    width = max(lines, key=_drawn_width).side("width", max(map(_drawn_width, lines)))
    if not any(" " in line.text.rstrip() or _drawn_width(line) < width for line in lines):
        return [Line(line.number, line.text.rstrip()) for line in lines]
    lines[-1].side("height", lines[-1].number - lines[0].number + 1)
    drawn = dropwhile(lambda line: not line.text.strip(), all_lines(text.rstrip()))
    return [Line(n, row.rstrip().ljust(width).replace(" ", EMPTY)) for n, row in drawn]


def _cells(line: Line) -> Line:
    cells = [cell.strip().removesuffix(".0") or EMPTY for cell in _SEPARATOR.split(line.text)]
    for cell in cells:
        if len(cell) > 1:
            raise line.fault(f"a cell holds {quoted(cell)}; each must hold one square")
    return Line(line.number, "".join(cells))


def _drawn_width(line: Line) -> int:
    return len(line.text.rstrip())


def write(document: Document) -> str:
    if not document.picture:
        raise InvalidInput("a text picture shows the solution, and this puzzle's is not known")
    return "\n".join(document.picture)
