"""A picture in the cells of a spreadsheet, among its labels and margins."""

import csv
import re
from collections.abc import Sequence
from itertools import pairwise

from nonocore.formats.notes import Note, Notes
from nonocore.formats.signs import Row, empty_signs, sign_of
from nonocore.formats.text import Line

# The line under the first row of a Markdown table.
_RULE = re.compile(r"\s*\|(?:\s*:?-+:?\s*\|)+\s*")


def cells(lines: Sequence[Line]) -> list[Row]:
    """The table, from its first line to its last; nothing if these lines are not one."""
    inside = [line.text.strip() for line in lines]
    # A comma comes last, since it may be a decimal one.
    half = sum(map(bool, inside)) / 2
    # One tab at the end of a line, or before it, may be only space.
    telling = [text if text.count("\t") > 1 else text.strip() for _, text in lines]
    delimiter = max("\t;|,", key=lambda sign: min(half, sum(sign in text for text in telling)))
    if not any(delimiter in text for text in inside):
        has_tabs = any("\t" in line.text for line in lines)
        if not has_tabs or any(len(sign_of(text)) > 1 for text in inside):
            return []
    if delimiter == "|":
        lines = [
            Line(number, re.sub(r"^\s*\||\|\s*$", "", text))
            for index, (number, text) in enumerate(lines)
            if not (index < 3 and _RULE.fullmatch(text) and text.count("|") > 2)
        ]
    used = [line.number for line in lines if line.text.strip(" ")]
    if not used:
        return []
    table = []
    for line in single_spaced([line for line in lines if used[0] <= line.number <= used[-1]]):
        (found,) = csv.reader([line.text], delimiter=delimiter, skipinitialspace=True)
        table.append(Row(line, [cell.strip() for cell in found] if line.text.strip(" ") else []))
    return table


def single_spaced(lines: list[Line]) -> list[Line]:
    """Without the blank line after every other, which some programs and people add."""
    is_double = len(lines) > 3 and not any(line.text.strip(" ") for line in lines[1::2])
    return lines[::2] if is_double else lines


def without_labels(rows: list[Row]) -> list[Row]:
    """Without letters or numbers above the columns, or numbers before the rows."""
    first = next((index for index, row in enumerate(rows) if any(row.cells)), 0)
    if len(rows) > first + 1 and are_labels([cell for cell in rows[first].cells if cell]):
        rows = rows[first + 1 :]
    if are_labels([row.cells[0] for row in rows if row.cells]):
        rows = [Row(line, cells[1:]) for line, cells in rows]
    return rows


def are_labels(labels: Sequence[str]) -> bool:
    """Whether these go A, B, C or 1, 2, 3, and so are not squares."""
    if [label.lower() for label in labels[:2]] == ["a", "b"]:
        return all(label.isalpha() for label in labels)
    numbers = [int(label) for label in labels if re.fullmatch("[0-9]{1,3}", label)]
    return len(numbers) == len(labels) > 2 and all(b == a + 1 for a, b in pairwise(numbers))


def rectangle(table: list[Row]) -> tuple[list[Row], Notes]:
    """The picture, with short rows filled out, and a note if there was another way to read it.

    Where a sheet spells out its empty squares, blank margins and lines are not part of it.
    Where it leaves them blank, they are.
    """
    rows = without_labels(table)
    filled = [row for row in rows if any(row.cells)]
    if not filled:
        return [], ()
    left = min(next(at for at, cell in enumerate(cells) if cell) for _, cells in filled)
    right = max(max(at for at, cell in enumerate(cells) if cell) for _, cells in filled) + 1
    signs = [sign_of(cell) for _, cells in filled for cell in cells[left:right]]
    empty = empty_signs(set(signs))
    notes: Notes = ()
    if sum(sign in empty for sign in signs) > signs.count(""):
        inner = rows[rows.index(filled[0]) : rows.index(filled[-1]) + 1]
        rows = [row for row in inner if row.cells]
    else:
        lengths = {len(row.cells) for row in rows if row.cells}
        if right < max(lengths) or not any(rows[-1].cells):
            notes = (Note("margin"),)
        left, right = 0, max(lengths)
        # A program that leaves out the ends of rows saves an empty row as a blank line.
        if blank := [row.line.number for row in rows if not row.cells]:
            rows = [row for row in rows if row.cells or len(lengths) > 1]
            notes = (Note("blank_row" if len(lengths) > 1 else "blank_stray", {"line": blank[0]}),)
    filled[0].line.side("width", right - left)
    rows[-1].line.side("height", len(rows))
    return [Row(line, [*cells, *[""] * right][left:right]) for line, cells in rows], notes
