"""Jakub Wilk's `.nin`: the width and height, then the row clues, then the column clues."""

from itertools import dropwhile

from nonocore.formats.document import Document
from nonocore.formats.text import Block, Line, all_lines, check_blanks
from nonocore.marks import clue_text
from nonocore.puzzle import Puzzle


def _lines(text: str) -> list[Line]:
    """From the size onwards, without comments."""
    lines = (line for line in all_lines(text) if not line.text.lstrip().startswith("#"))
    return list(dropwhile(lambda line: not line.words(), lines))


def recognises(text: str) -> bool:
    rows = [words for line in _lines(text) if (words := line.words())]
    if not rows or len(rows[0]) != 2 or not all(map(str.isdigit, rows[0])):
        return False
    # Two squares a row, each 0 or 1, is a narrow picture.
    return not all(len(row) == 2 and set(row) <= {"0", "1"} for row in rows)


def read(text: str) -> list[Document]:
    header, *lines = _lines(text)
    width, height = map(header.side, ("width", "height"), header.words())
    block = Block("clues", header, lines, height + width)
    clues = block.clues()
    puzzle = Puzzle(clues[:height], clues[height:])
    check_blanks(puzzle, block)
    return [Document(puzzle)]


def write(document: Document) -> str:
    puzzle = document.puzzle
    clues = map(clue_text, puzzle.rows + puzzle.cols)
    return "\n".join([f"{puzzle.width} {puzzle.height}", *clues])
