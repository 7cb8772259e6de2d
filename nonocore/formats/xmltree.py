"""XML as a small tree. The parser never sees a DTD, so it can load and expand nothing."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pyexpat import ErrorString, ExpatError, ParserCreate

from nonocore.formats.text import Line, line_of, unescape

# The declaration goes too: the text is already decoded, whatever encoding it names.
_PROLOGUE = re.compile(
    r"(?:\s+|<\?[^>]*>|<!--.*?-->|<!doctype[^>\[]*+(?:\[[^\]]*\]\s*)?>)*+", re.I | re.S
)
_AMPERSAND = re.compile(r"<!\[CDATA\[.*?(?:\]\]>|\Z)|&(?:#?\w{1,32};)?", re.S)


@dataclass
class Element:
    """Names and attribute names are in lower case."""

    name: str
    attributes: dict[str, str]
    line_number: int
    children: list["Element"] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)

    @property
    def content(self) -> Line:
        return Line(self.line_number, "".join(self.pieces))

    def get(self, attribute: str, default: str = "") -> str:
        return self.attributes.get(attribute, default).strip().lower()

    def all(self, name: str) -> Iterator["Element"]:
        return (child for child in self.children if child.name == name)


def escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def parse(text: str) -> Element:
    """The root element."""
    match = _PROLOGUE.match(text)
    prologue = match[0] if match else ""
    if declaration := re.search("<!entity", prologue, re.I):
        raise line_of(declaration).fault(
            "the file declares an entity, which is never expanded; write its text", "file_doctype"
        )
    body = "\n" * prologue.count("\n") + _AMPERSAND.sub(_plain_reference, text[len(prologue) :])

    parser = ParserCreate()
    open_elements = [Element("", {}, 0)]

    def start(name: str, attributes: dict[str, str]) -> None:
        lowered = {key.lower(): value for key, value in attributes.items()}
        element = Element(name.lower(), lowered, parser.CurrentLineNumber)
        open_elements[-1].children.append(element)
        open_elements.append(element)

    def refuse_doctype(*_: object) -> None:
        raise Line(parser.CurrentLineNumber, "").fault(
            "the DOCTYPE cannot be read; remove it", "file_doctype"
        )

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: open_elements.pop()
    parser.CharacterDataHandler = lambda data: open_elements[-1].pieces.append(data)
    parser.StartDoctypeDeclHandler = refuse_doctype
    try:
        parser.Parse(body, True)
    except ExpatError as error:
        raise Line(error.lineno, "").fault(
            f"broken XML: {ErrorString(error.code)}", "file_syntax", kind="XML"
        ) from None
    return open_elements[0].children[0]


def _plain_reference(match: re.Match[str]) -> str:
    """HTML's named entities, which webpbn's DTD defines, become numbers; a bare & is text."""
    if match[0].startswith(("<", "&#")):
        return match[0]
    return "".join(f"&#{ord(character)};" for character in unescape(match[0]))
