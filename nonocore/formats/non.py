"""Steve Simpson's `.non`: lines of `key value`, with a block each of row and column clues."""

import re
from collections.abc import Iterator
from itertools import groupby

from nonocore.formats.document import Document, if_it_fits
from nonocore.formats.text import COLOUR, Block, Line, all_lines, check_blanks, unescape
from nonocore.marks import EMPTY, FILLED, clue_text
from nonocore.puzzle import Puzzle

_KEY = re.compile(r"\s*([^\W\d]\w*)[\s:=,;]*(.*)")
_TELLING_KEY = re.compile(r"^[^\S\n]*(width|height|rows|columns)\b", re.I | re.M)
_CREDIT_KEYS = {"title": "title", "author": "by", "copyright": "copyright", "licence": "license"}
_SYNONYMS = {"author": "by", "licence": "license", "cols": "columns"}
_SIDE_OF = {"rows": "height", "columns": "width"}
_KNOWN_KEYS = {*_CREDIT_KEYS.values(), *_SIDE_OF, *_SIDE_OF.values(), "goal"}
_QUOTES = ('""', "“”", "''")


def recognises(text: str) -> bool:
    return bool(_TELLING_KEY.search(text))


def read(text: str) -> list[Document]:
    parts = groupby(all_lines(text), lambda line: line.text.lstrip().startswith("===="))
    bundle = (list(lines) for is_divider, lines in parts if not is_divider)
    return [_document(lines) for lines in bundle if any(line.text.strip() for line in lines)]


def _document(lines: list[Line]) -> Document:
    values, blocks = _sections(lines)
    sides = {
        name: values[name].side(name, values[name].text.strip(' \t",;'))
        for name in _SIDE_OF.values()
        if name in values
    }
    goal = _unquoted(values["goal"].text) if "goal" in values else ""
    if goal and not blocks and len(sides) == 2:
        puzzle = _from_goal(values["goal"], goal, **sides)
    else:
        rows, columns = _clue_blocks(lines, values, blocks, sides)
        puzzle = Puzzle(rows.clues(), columns.clues())
        check_blanks(puzzle, rows, columns)
    credits = {
        name: unescape(_unquoted(values[key].text))
        for name, key in _CREDIT_KEYS.items()
        if key in values
    }
    return Document(puzzle, if_it_fits(_picture(goal, puzzle.width), puzzle), **credits)


def _sections(lines: list[Line]) -> tuple[dict[str, Line], dict[str, list[Line]]]:
    """Each known key's value, and the lines under `rows` and `columns`."""
    values: dict[str, Line] = {}
    blocks: dict[str, list[Line]] = {}
    block = last_key = None
    for line in lines:
        if line.text.lstrip().startswith("#"):
            continue
        if match := _KEY.match(line.text):
            last_key, block = line, None
            key = _SYNONYMS.get(match[1].lower(), match[1].lower())
            if key in values and key not in _CREDIT_KEYS.values():
                raise line.fault(f"{key} was already given on line {values[key].number}")
            if key in _KNOWN_KEYS:
                values.setdefault(key, Line(line.number, match[2]))
            if key in _SIDE_OF:
                block = blocks[key] = []
        elif block is not None:
            block.append(line)
        elif last_key and line.text.lstrip()[:1].isdigit():
            raise last_key.fault(
                f"the numbers on line {line.number} follow this, and not rows or columns"
            )
    return values, blocks


def _clue_blocks(
    lines: list[Line], values: dict[str, Line], blocks: dict[str, list[Line]], sides: dict[str, int]
) -> Iterator[Block]:
    for name, side in _SIDE_OF.items():
        if name not in blocks:
            raise lines[-1].fault(f"the puzzle ends here and has no {name} block")
        written = sum(bool(line.words()) for line in blocks[name])
        count = sides.get(side) or values[name].side(side, written)
        yield Block(name, values[name], blocks[name], count)


def _from_goal(line: Line, goal: str, width: int, height: int) -> Puzzle:
    if len(goal) != width * height:
        raise line.fault(f"the goal has {len(goal)} squares, expected {width * height}")
    if len(set(goal) - {"0"}) > 1:
        raise line.fault(COLOUR, "file_colour")
    return Puzzle.from_picture(_picture(goal, width))


def _picture(goal: str, width: int) -> list[str]:
    marks = "".join(EMPTY if digit == "0" else FILLED for digit in goal)
    return [marks[start : start + width] for start in range(0, len(marks), width)]


def _unquoted(value: str) -> str:
    value = value.strip()
    return value[1:-1] if len(value) > 1 and value[0] + value[-1] in _QUOTES else value


def write(document: Document) -> str:
    puzzle = document.puzzle
    lines = []
    for name, key in _CREDIT_KEYS.items():
        if value := getattr(document, name):
            escaped = value.replace("&", "&amp;").replace('"', "&quot;")
            bare = name == "licence" and value[0].isalnum()
            lines.append(f"{key} {escaped}" if bare else f'{key} "{escaped}"')
    lines += [f"width {puzzle.width}", f"height {puzzle.height}"]
    for name, clues in (("rows", puzzle.rows), ("columns", puzzle.cols)):
        lines += ["", name, *(clue_text(clue).replace(" ", ",") for clue in clues)]
    if document.picture:
        goal = "".join(document.picture).replace(FILLED, "1").replace(EMPTY, "0")
        lines += ["", f'goal "{goal}"']
    return "\n".join(lines)
