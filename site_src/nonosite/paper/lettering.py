"""Setting people's words in one font. Whatever cannot be set is reported, never dropped unseen."""

import re
import unicodedata
from pathlib import Path

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from nonosite.errors import SiteError
from nonosite.paper.pen import BLACK, Align, Box, Pen

# PDF's own fonts stop at Western European; this one has every European alphabet.
_BUILT_IN_FONT = Path(__file__).parent / "font" / "DejaVuSans.ttf"

_LEADING = 1.3
_QUOTED = 80
_ANCHORS = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Lettering:
    def __init__(self, own_font: Path | None = None) -> None:
        self.font_file = font_file = own_font or _BUILT_IN_FONT
        self.font_name = font_file.stem
        try:
            self._font = TTFont(self.font_name, str(font_file))
        except TTFError as error:
            raise SiteError(f"{font_file}: this is not a TrueType font: {error}") from None
        registerFont(self._font)
        self._warnings: dict[str, None] = {}

    @property
    def warnings(self) -> list[str]:
        return list(self._warnings)

    def width(self, text: str, size: float) -> float:
        return float(self._font.stringWidth(text, size))

    def left_edge(self, text: str, x: float, size: float, align: Align) -> float:
        return x - _ANCHORS[align] * self.width(text, size)

    def write(
        self,
        pen: Pen,
        text: str,
        box: Box,
        size: float,
        paint: str = BLACK,
        align: Align = "left",
        most_lines: int = 3,
    ) -> Box:
        """Wrap the text from the top of the box, and return the room under it."""
        lines = self.wrap(text, size, box.width, most_lines)
        x = box.left + _ANCHORS[align] * box.width
        for index, line in enumerate(lines):
            pen.text(line, (x, box.top + (index * _LEADING + 0.95) * size), size, paint, align)
        return box.below(len(lines) * _LEADING * size)

    def wrap(self, text: str, size: float, width: float, most_lines: int) -> list[str]:
        rest = self._printable(text)
        lines: list[str] = []
        while rest and len(lines) < most_lines:
            end = 1
            while end < len(rest) and self.width(rest[: end + 1], size) <= width:
                end += 1
            # A word longer than the line, as Chinese has, is broken where it must be.
            if end < len(rest) and " " in rest[: end + 1]:
                end = rest.rindex(" ", 0, end + 1)
            lines.append(rest[:end])
            rest = rest[end:].lstrip()
        if rest:
            self._warnings[f"{text[:_QUOTED]!r} is too long for its place, and is cut short"] = None
            lines[-1] = f"{lines[-1][:-2]}…"
        return lines

    def _printable(self, text: str) -> str:
        kept = []
        for letter in re.sub(r"[ \t\r\n]+", " ", unicodedata.normalize("NFC", text)):
            if cause := self._obstacle(letter):
                self._warnings[f"{text[:_QUOTED]!r} has {cause}; they are left out"] = None
            else:
                kept.append(letter)
        return "".join(kept).strip()

    def _obstacle(self, letter: str) -> str | None:
        if unicodedata.bidirectional(letter) in ("R", "AL"):
            return "right-to-left letters, which cannot be set in order"
        if ord(letter) not in self._font.face.charToGlyph:
            return f"characters that the font {self.font_name} lacks (--font names another)"
        return None
