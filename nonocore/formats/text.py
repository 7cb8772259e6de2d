"""From bytes to numbered lines, clues and sizes, however the file was saved."""

import re
from collections.abc import Iterator, Sequence
from encodings import cp1252
from html.entities import html5
from typing import NamedTuple

from nonocore.errors import InvalidInput, quoted
from nonocore.marks import MAX_LENGTH, Clue
from nonocore.puzzle import Puzzle

MAX_BYTES = 2_000_000
MAX_LINES = 50_000
COLOUR = "this is a colour puzzle; only black-and-white puzzles are supported"

_UTF16_MARKS = (b"\xff\xfe", b"\xfe\xff")
# Byte-order marks, zero-width spaces and the end-of-file mark of DOS.
_INVISIBLE = dict.fromkeys([0xFEFF, 0x200B, 0x1A])
# Markdown fences, copied along with a puzzle, and the line that tells Excel its separator.
_WRAPPING = re.compile(r"^(?:```\w*|sep=.)$", re.M)
_SEPARATORS = str.maketrans(',;"', "   ")
_ENTITY = re.compile(r"&(?:#([0-9]{1,7})|#[xX]([0-9a-fA-F]{1,6})|(\w{1,32}));")


class Line(NamedTuple):
    number: int
    text: str

    def fault(self, cause: str, code: str = "file_broken", **details: int | str) -> InvalidInput:
        return InvalidInput(f"line {self.number}: {cause}", code, line=self.number, **details)

    def words(self) -> list[str]:
        return self.text.translate(_SEPARATORS).split()

    def clue(self) -> Clue:
        """Numbers with spaces, commas or semicolons between them. Zeros stand for no run."""
        words = self.words()
        for word in words:
            if re.fullmatch(r"[0-9]+[a-zA-Z]", word):
                raise self.fault(f"{quoted(word)} has a colour letter: {COLOUR}", "file_colour")
            if not is_number(word):
                raise self.fault(f"{quoted(word)} is not a run length; expected numbers, like 3 1")
        runs = tuple(map(int, words))
        # A spreadsheet pads short clues with zeros at either end; one in the middle is a slip.
        if "0" in "".join("1" if run else "0" for run in runs).strip("0"):
            raise self.fault("a clue has a 0 between two runs")
        return tuple(run for run in runs if run)

    def side(self, name: str, value: int | str) -> int:
        """A checked width or height."""
        if not is_number(str(value)):
            raise self.fault(f"the {name} must be a number to {MAX_LENGTH}, not {quoted(value)}")
        if not 1 <= int(value) <= MAX_LENGTH:
            cause = f"the {name} is {value}; a side must have 1 to {MAX_LENGTH} squares"
            raise self.fault(cause, "file_side", limit=MAX_LENGTH)
        return int(value)


def decode(data: bytes) -> str:
    """The text, with `\\n` between lines, of UTF-8, UTF-16 or Windows-1252."""
    if len(data) > MAX_BYTES:
        megabytes = MAX_BYTES // 10**6
        raise InvalidInput(
            f"the file is larger than the limit of {megabytes} MB", "file_large", limit=megabytes
        )
    text = _characters(data)
    if "\0" in text or data.startswith((b"\x89PNG", b"\xff\xd8\xff", b"%PDF", b"PK\3\4")):
        raise InvalidInput("this is not a text file, so it is not a puzzle file", "file_binary")
    text = text.translate(_INVISIBLE).replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > MAX_LINES:
        raise Line(MAX_LINES + 1, "").fault(f"the file is past the limit of {MAX_LINES:,} lines")
    return _WRAPPING.sub("", text)


def _characters(data: bytes) -> str:
    if data[:2] in _UTF16_MARKS:
        return data.decode("utf-16", "replace")
    # Every format starts with ASCII, whose zero bytes give away UTF-16 that has no mark.
    if len(data) > 1 and data[:2].count(0) == 1:
        return (_UTF16_MARKS[data[0] == 0] + data).decode("utf-16", "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return cp1252.Codec().decode(data.removeprefix(b"\xef\xbb\xbf"), "replace")[0]


def is_number(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) < 10


def all_lines(text: str) -> Iterator[Line]:
    return (Line(number, line) for number, line in enumerate(text.split("\n"), 1))


def filled_lines(text: str) -> Iterator[Line]:
    return (line for line in all_lines(text) if line.text.strip())


def unescape(text: str) -> str:
    """Unlike `html.unescape`, this leaves `R&D` and `cut&copy` as they are."""

    def character(match: re.Match[str]) -> str:
        decimal, hexadecimal, name = match.groups()
        if name:
            return html5.get(f"{name};") or html5.get(f"{name.lower()};", match[0])
        code = int(decimal) if decimal else int(hexadecimal, 16)
        return chr(code) if code <= 0x10FFFF else match[0]

    return _ENTITY.sub(character, text)


class Block(NamedTuple):
    """The lines after `heading` that should hold the `expected` number of clues."""

    name: str
    heading: Line
    lines: Sequence[Line]
    expected: int

    def written(self) -> list[Line]:
        return [line for line in self.lines if line.words()]

    def clues(self) -> list[Clue]:
        """Blank lines are stray when the clues are all there, and else they are empty clues."""
        written = self.written()
        if len(written) > self.expected:
            raise written[self.expected].fault(
                f"expected {self.expected} {self.name} and found {len(written)}"
            )
        if len(written) == self.expected:
            return [line.clue() for line in written]
        if len(self.lines) < self.expected:
            raise self.too_short()
        if any(line.words() for line in self.lines[self.expected :]):
            raise next(line for line in self.lines if not line.words()).fault(
                f"cannot tell which blank lines are empty {self.name}; write 0 for an empty clue"
            )
        return [line.clue() for line in self.lines[: self.expected]]

    def too_short(self) -> InvalidInput:
        return self.heading.fault(
            f"expected {self.expected} {self.name} below and found {len(self.written())}; "
            "write 0 for an empty clue"
        )


def check_blanks(puzzle: Puzzle, *blocks: Block) -> None:
    """Unequal totals show that a blank line, read as an empty clue, stands for a lost one."""
    if sum(map(sum, puzzle.rows)) != sum(map(sum, puzzle.cols)):
        for block in blocks:
            if len(block.written()) < block.expected:
                raise block.too_short()
