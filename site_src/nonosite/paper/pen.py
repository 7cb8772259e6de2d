"""Drawing on a PDF page, in points from its top left corner."""

import unicodedata
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Literal, NamedTuple

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

PAPER_SIZES = {"a4": A4, "letter": LETTER}
MM = 72 / 25.4
BLACK, DARK, GREY, FADED, PALE = 0.0, 0.3, 0.52, 0.7, 0.92

# PDF's own fonts stop at Western European; this one has every European alphabet.
_FONT = "DejaVuSans"
_FONT_FILE = Path(__file__).parent / "font" / f"{_FONT}.ttf"
_ALIGNMENT = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    def below(self, drop: float) -> "Box":
        return Box(self.left, self.top + drop, self.width, self.height - drop)

    def split(self, across: int, down: int, gap: float) -> Iterator["Box"]:
        width, height = (self.width + gap) / across, (self.height + gap) / down
        for row in range(down):
            for col in range(across):
                left, top = self.left + col * width, self.top + row * height
                yield Box(left, top, width - gap, height - gap)


class Pen:
    """A shade is a grey from 0, black, to 1, white."""

    def __init__(self, paper: str, title: str, language: str) -> None:
        registerFont(TTFont(_FONT, str(_FONT_FILE)))
        self.page = Box(0, 0, *PAPER_SIZES[paper])
        self._file = BytesIO()
        self._canvas = Canvas(self._file, PAPER_SIZES[paper], invariant=True, lang=language)
        self._canvas.setTitle(title)
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setCreator("Nono")

    @property
    def page_number(self) -> int:
        return self._canvas.getPageNumber()

    def end_page(self) -> None:
        self._canvas.showPage()

    def pdf(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def measure(self, text: str, size: float) -> float:
        return stringWidth(text, _FONT, size)

    def wrap(self, text: str, size: float, width: float) -> list[str]:
        return list(simpleSplit(text, _FONT, size, width))

    def text(
        self,
        text: str,
        x: float,
        baseline: float,
        size: float,
        shade: float = BLACK,
        align: Literal["left", "centre", "right"] = "left",
        room: float | None = None,
    ) -> None:
        """Text wider than `room` is set smaller, and past that is cut short."""
        text = unicodedata.normalize("NFC", text)
        if room and (width := self.measure(text, size)) > room:
            size *= max(0.99 * room / width, 0.6)
            # No letter is narrower than a fifth of its size.
            text = text[: int(5 * room / size)]
            while self.measure(text, size) > room and len(text) > 1:
                text = text[:-2] + "…"
        self._canvas.setFont(_FONT, size)
        self._canvas.setFillGray(shade)
        left = x - _ALIGNMENT[align] * self.measure(text, size)
        self._canvas.drawString(left, self.page.height - baseline, text)

    def line(self, x1: float, y1: float, x2: float, y2: float, weight: float, shade: float) -> None:
        self._canvas.setLineWidth(weight)
        self._canvas.setLineCap(2)
        self._canvas.setStrokeGray(shade)
        self._canvas.line(x1, self.page.height - y1, x2, self.page.height - y2)

    def fill(self, box: Box, shade: float) -> None:
        self._canvas.setFillGray(shade)
        self._canvas.rect(box.left, self.page.height - box.bottom, *box[2:], stroke=0, fill=1)

    def outline(self, box: Box, weight: float) -> None:
        self._canvas.setLineWidth(weight)
        self._canvas.setStrokeGray(BLACK)
        self._canvas.rect(box.left, self.page.height - box.bottom, *box[2:])
