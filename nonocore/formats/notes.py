"""What a reader says of a file that it did read. A page words each code in its own language."""

from collections.abc import Mapping
from typing import NamedTuple

_OTHER_WAY = "; if the picture lies on its side, name the lists rows and columns"
ENGLISH = {
    "rows_first": "the first list was taken for the rows" + _OTHER_WAY,
    "columns_first": "the first list was taken for the columns" + _OTHER_WAY,
    "heading": "line {line} was taken for a heading, and not for a row of the picture",
    "doubled": "each block was taken for a square; if a pair of blocks is one, replace it with #",
    "spaced": (
        "every second column is blank, so the spaces were taken to part the squares; "
        "to keep those columns, write . for an empty square"
    ),
    "margin": "the blank cells along the right or the bottom were taken for part of the picture",
    "blank_row": "line {line} is blank, and was taken for an empty row; delete it if it is not one",
    "blank_stray": "line {line} is blank, and was left out; for an empty row, write its separators",
    "blank_clue": "a blank line among the clues was left out; write 0 for an empty clue",
    "marks": (
        "the file has given or marked squares ({count}, from row {row} column {col}); "
        "a verdict, a conversion and a published puzzle go by the clues alone"
    ),
    "garbled": (
        "letters in line {line} look garbled, as when a file mixes encodings; "
        "check them, and save it all as UTF-8"
    ),
    "wrong_answer": "the file's own answer does not fit its clues, and was left out",
    "colours_picked": "the file does not define all its colours, so some were picked for it",
    "colours_merged": "the image has {found} colours, so the closest were merged to leave {kept}",
    "fills_unused": "the picture was taken from the marks in the cells, and not from their fills",
    "sheet_skipped": "sheet {number} is not blank, but holds no puzzle that could be read",
    "one_colour": "at this size the picture has one colour, so the puzzle is black and white",
}


class Note(NamedTuple):
    code: str
    details: Mapping[str, int] = {}

    def __str__(self) -> str:
        return ENGLISH[self.code].format_map(self.details)


Notes = tuple[Note, ...]
