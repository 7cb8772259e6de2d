"""Finding `nono-` fences in Markdown, however deeply they are nested."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from textwrap import dedent

from nonosite.errors import SiteError

# A fence may follow indentation, quote marks and the marker of a list item.
_OPENING = re.compile(
    r"(?P<margin>(?:[ \t>]|[-*+:][ \t]|\d+\.[ \t])*)"
    r"(?P<fence>`{3,}(?=[^`]*$)|~{3,})(?P<info>.*)"
)


@dataclass(frozen=True)
class Fence:
    name: str
    body: list[str]
    line: int
    margin: str
    # What follows `#` on the opening line: a translation asks for the block by it.
    label: str = ""

    def as_paragraph(self, text: str) -> str:
        """`text` as a paragraph of its own, nested wherever the fence was."""
        blank = re.sub(r"[^>\s]", " ", self.margin).rstrip()
        return f"{blank}\n{self.margin}{text}\n{blank}"


@dataclass(frozen=True)
class Passage:
    """Markdown between blocks. Other fences and comments are not prose."""

    text: str
    line: int
    is_prose: bool


def split(markdown: str, source_name: str, first_line: int) -> Iterator[Fence | Passage]:
    lines = markdown.replace("\r\n", "\n").split("\n")
    start = 0
    while start < len(lines):
        number = first_line + start
        opening = _OPENING.match(lines[start])
        end = _closing(lines, start, opening) if opening else _comment_end(lines, start)
        if opening and (info := opening["info"].strip()).startswith("nono-"):
            name, _, label = (part.strip() for part in info.partition("#"))
            body = lines[start + 1 : end]
            # A fence inside means that this one ran on into the next block.
            if end is None or any(map(_OPENING.match, body)):
                raise SiteError(
                    f"{source_name}:{number}: this {name} block is never closed; "
                    f"end it with a line of {opening['fence']}"
                )
            margin = opening["margin"]
            yield Fence(name, _unnested(body, margin), number, margin, label)
        elif end is None:
            end = _paragraph_end(lines, start)
            yield Passage("\n".join(lines[start : end + 1]), number, is_prose=True)
        else:
            yield Passage("\n".join(lines[start : end + 1]), number, is_prose=False)
        start = end + 1


def _closing(lines: Sequence[str], start: int, opening: re.Match[str]) -> int | None:
    fence = opening["fence"]
    closing = re.compile(rf"([ \t>]*){fence}{fence[0]}*\s*")
    deepest = len(opening["margin"].expandtabs(4)) + 3
    for index in range(start + 1, len(lines)):
        match = closing.fullmatch(lines[index])
        if match and len(match[1].expandtabs(4)) <= deepest:
            return index
    return None


def _comment_end(lines: Sequence[str], start: int) -> int | None:
    """The last line of a comment that starts this line and runs over several."""
    if not lines[start].lstrip().startswith("<!--") or "-->" in lines[start]:
        return None
    return next((index for index in range(start, len(lines)) if "-->" in lines[index]), None)


def _paragraph_end(lines: Sequence[str], start: int) -> int:
    """Inline code may wrap from one line to the next, but not past a blank line."""
    for index in range(start + 1, len(lines)):
        text = lines[index].strip()
        if not text or text.startswith("<!--") or _OPENING.match(text):
            return index - 1
    return len(lines) - 1


def _unnested(body: Sequence[str], margin: str) -> list[str]:
    quotes = re.compile(rf"^(?:\s*>){{{margin.count('>')}}}")
    return dedent("\n".join(quotes.sub("", line).expandtabs(4) for line in body)).split("\n")
