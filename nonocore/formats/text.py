"""A file's text as numbered lines."""

import re
from collections.abc import Iterator
from html.entities import html5
from typing import NamedTuple

from nonocore.model.errors import InvalidInput, quoted
from nonocore.model.marks import MAX_LENGTH

MAX_BYTES = 2_000_000
MAX_LINES = 50_000

# Byte-order marks, zero-width spaces, the selector after an emoji, and DOS's end of file.
_INVISIBLE = dict.fromkeys([0xFEFF, 0x200B, 0xFE0F, 0x1A])
# Markdown fences, copied along with a puzzle, and the line that tells Excel its separator.
_WRAPPING = re.compile(r"^(?:```\w*|sep=.)$", re.M)
_SEPARATORS = str.maketrans(',;"', "   ")
_ENTITY = re.compile(r"&(?:#([0-9]{1,7})|#[xX]([0-9a-fA-F]{1,6})|(\w{1,32}));")


class Line(NamedTuple):
    """`number` is 0 for a part of a file whose line is not known."""

    number: int
    text: str

    def fault(self, cause: str, code: str, **details: int | str) -> InvalidInput:
        """`code` names one of the locales' `files.errors`, which `details` fill in."""
        if not self.number:
            return InvalidInput(cause, code, **details)
        return InvalidInput(f"line {self.number}: {cause}", code, line=self.number, **details)

    def words(self) -> list[str]:
        return self.text.translate(_SEPARATORS).split()

    def side(self, name: str, value: int | str) -> int:
        """A checked width or height."""
        if not is_number(str(value)):
            raise self.fault(
                f"the {name} must be a number to {MAX_LENGTH}, not {quoted(value)}",
                "file_side",
                limit=MAX_LENGTH,
            )
        if not 1 <= int(value) <= MAX_LENGTH:
            cause = f"the {name} is {value}; a side must have 1 to {MAX_LENGTH} squares"
            raise self.fault(cause, "file_side", limit=MAX_LENGTH)
        return int(value)


WHOLE_FILE = Line(0, "")


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        megabytes = MAX_BYTES // 10**6
        message = f"the file is larger than the limit of {megabytes} MB"
        raise InvalidInput(message, "file_large", limit=megabytes)


def tidied(text: str) -> str:
    """With `\\n` between lines, and nothing that an editor or a chat app wraps around them."""
    check_size(len(text))
    if "\0" in text:
        raise InvalidInput("this is not a text file, so it is not a puzzle file", "file_binary")
    text = re.sub("\r\r?\n|\r", "\n", text.translate(_INVISIBLE))
    if text.count("\n") > MAX_LINES:
        raise Line(MAX_LINES + 1, "").fault(
            f"the file is past the limit of {MAX_LINES:,} lines", "file_lines", limit=MAX_LINES
        )
    return _WRAPPING.sub("", text)


def is_number(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) < 10


def all_lines(text: str) -> Iterator[Line]:
    return (Line(number, line) for number, line in enumerate(text.split("\n"), 1))


def line_of(found: re.Match[str]) -> Line:
    """Where a match starts, to be named in a fault or a note."""
    return Line(found.string.count("\n", 0, found.start()) + 1, "")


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
