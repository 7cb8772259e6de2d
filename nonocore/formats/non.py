"""Steve Simpson's `.non`, and whatever else has keys and puts its clues under headings.

That takes in Olsak's `.g`, and lists that are typed or pasted from a program.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from itertools import groupby

from nonocore.formats.blanks import minding_blanks
from nonocore.formats.clues import (
    Block,
    ClueLists,
    agreeing,
    check_blanks,
    choose,
    is_nested,
    readings_of,
)
from nonocore.formats.colours import PLAIN
from nonocore.formats.document import Document, Squares, from_clues, from_squares
from nonocore.formats.sections import CREDIT_KEYS, SIDE_OF, Sections, has_headings, pieces
from nonocore.formats.text import Line, all_lines, line_of, unescape
from nonocore.model.clues import clue_text
from nonocore.model.errors import InvalidInput
from nonocore.model.marks import EMPTY, FILLED

_TELLING_KEY = re.compile(r'[\s"]*(?:(?:width|height)\W+[0-9]|(?:rows|columns)\W*$)', re.I)
# The format wants quotes around any licence but an SPDX code: one with a version, or a common one.
_SPDX_CODE = re.compile(
    r"[A-Z][A-Za-z0-9]*(?:-[A-Z]+)*-[0-9]\.[0-9](?:-only|-or-later)?|MIT|ISC|Unlicense"
)
# Lists within lists, anchors, and credits that run over several lines.
_NEEDS_YAML = re.compile(
    r"^[ \t]*(?:- +(?:- +[0-9]|[&*]\w)|(?!row|col)\w+: +[|>][+-]?[ \t]*$)", re.I | re.M
)
# After a value in a program or a settings file: a comma, or a comment.
_QUOTED_THEN_MORE = re.compile(r"""(["'])(.*?)\1\s*+[,;]?\s*+(?:(?:#|//).*)?""")
_QUOTES = ('""', "“”", "''")


def recognises(text: str) -> bool:
    return has_headings(text) or any(_TELLING_KEY.match(line) for line in text.split("\n"))


def read(text: str) -> list[Document]:
    if found := _NEEDS_YAML.search(text):
        cause = "only simple YAML is read here; give it to nono convert as a .yaml file"
        raise line_of(found).fault(cause, "file_yaml")
    parts = groupby(pieces(all_lines(text)), lambda line: bool(re.match(r"\s*====", line.text)))
    bundle = (list(lines) for is_divider, lines in parts if not is_divider)
    return [_document(lines) for lines in bundle if any(line.text.strip() for line in lines)]


def _document(lines: list[Line]) -> Document:
    file = Sections()
    file.take(lines)
    values = file.values
    sides = {
        name: values[name].side(name, values[name].text.strip(' \t",;'))
        for name in SIDE_OF.values()
        if name in values
    }
    credits = {
        name: unescape(_unquoted(values[key].text))
        for name, key in CREDIT_KEYS.items()
        if key in values
    }
    goal, saved = (
        _unquoted(values[key].text) if key in values else "" for key in ("goal", "saved")
    )
    if goal and not file.blocks and len(sides) == 2:
        if len(goal) != (area := sides["width"] * sides["height"]):
            raise values["goal"].fault(
                f"the goal has {len(goal)} squares, expected {area}", "file_size"
            )
        return from_squares(_squares(goal, sides["width"]), file.colours, **credits)
    if missing := [name for name in SIDE_OF if name not in file.blocks]:
        raise lines[-1].fault(
            f"the puzzle ends here and has no {missing[0]} block", "file_incomplete"
        )
    rows, columns = (file.block(name, sides.get(side)) for name, side in SIDE_OF.items())
    reading = _reading(rows, columns, sides, file.colours)
    if not sides:
        reading = minding_blanks(reading, rows.lines, columns.lines)
    answer, position = (_squares(signs, len(reading.cols)) for signs in (goal, saved))
    return from_clues(reading, file.colours, answer, position, **credits)


def _reading(
    rows: Block, columns: Block, sides: Mapping[str, int], colours: Mapping[str, str]
) -> ClueLists:
    """One clue a line, as `.non` has it, unless that disagrees and there is another reading."""
    others: list[ClueLists] = []
    with suppress(InvalidInput):
        for other in readings_of(rows.lines, columns.lines, colours):
            if sides.items() <= {"width": len(other.cols), "height": len(other.rows)}.items():
                others.append(other)
    if others and is_nested([*rows.lines, *columns.lines]):
        return choose(others)
    try:
        reading = ClueLists(rows.clues(colours), columns.clues(colours))
        check_blanks(reading, rows, columns)
    except InvalidInput:
        if not agreeing(others):
            raise
        return choose(others)
    return choose(others) if reading.disagreement() and len(others) > 1 else reading


def _squares(goal: str, width: int) -> Squares:
    names = [{"0": None, "1": PLAIN}.get(sign, sign) for sign in goal]
    return [names[start : start + width] for start in range(0, len(names), width)]


def _unquoted(value: str) -> str:
    value = value.strip()
    if len(value) > 1 and value[0] + value[-1] in _QUOTES:
        return value[1:-1]
    match = _QUOTED_THEN_MORE.fullmatch(value)
    return match[2] if match else value


def write(document: Document) -> str:
    puzzle = document.puzzle
    lines = []
    for name, key in CREDIT_KEYS.items():
        if value := getattr(document, name):
            escaped = value.replace("&", "&amp;").replace('"', "&quot;")
            bare = name == "licence" and _SPDX_CODE.fullmatch(value)
            lines.append(f"{key} {escaped}" if bare else f'{key} "{escaped}"')
    lines += [f"width {puzzle.width}", f"height {puzzle.height}"]
    lines += [f"color {letter} {colour}" for letter, colour in (puzzle.palette or {}).items()]
    for name, clues in zip(("rows", "columns"), puzzle.clues, strict=True):
        lines += ["", name, *(clue_text(clue).replace(" ", ",") for clue in clues)]
    if document.picture:
        goal = "".join(document.picture).replace(FILLED, "1").replace(EMPTY, "0")
        lines += ["", f'goal "{goal}"']
    return "\n".join(lines)
