"""A pen for the pages of a PDF."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO

from PIL.Image import Image
from reportlab.lib.pagesizes import A4, A5, LETTER
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from nonosite.paper.lettering import Lettering
from nonosite.paper.pen import Align, Box, Point

PAPER_SIZES = {"a4": A4, "a5": A5, "letter": LETTER}


class PdfPen:
    def __init__(self, paper: str, title: str, language: str, lettering: Lettering) -> None:
        self.page = Box(0, 0, *PAPER_SIZES[paper])
        self._lettering = lettering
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

    @contextmanager
    def sideways(self, box: Box) -> Iterator[Box]:
        """The same room, for a reader who has turned the page a quarter clockwise."""
        self._canvas.saveState()
        self._canvas.translate(box.left + self.page.height, self.page.height - box.bottom)
        self._canvas.rotate(90)
        yield Box(0, 0, box.height, box.width)
        self._canvas.restoreState()

    def text(self, text: str, at: Point, size: float, paint: str, align: Align) -> None:
        self._canvas.setFont(self._lettering.font_name, size)
        self._fill_with(paint)
        left = self._lettering.left_edge(text, at[0], size, align)
        self._canvas.drawString(*self._up((left, at[1])), text)

    def line(self, start: Point, end: Point, weight: float, paint: str) -> None:
        self._stroke_with(weight, paint)
        self._canvas.setLineCap(2)
        self._canvas.line(*self._up(start), *self._up(end))

    def fill(self, box: Box, paint: str) -> None:
        self._fill_with(paint)
        self._canvas.rect(*self._up((box.left, box.bottom)), *box[2:], stroke=0, fill=1)

    def outline(self, box: Box, weight: float, paint: str) -> None:
        self._stroke_with(weight, paint)
        self._canvas.rect(*self._up((box.left, box.bottom)), *box[2:])

    def polygon(self, points: Sequence[Point], paint: str) -> None:
        path = self._canvas.beginPath()
        path.moveTo(*self._up(points[0]))
        for point in points[1:]:
            path.lineTo(*self._up(point))
        self._fill_with(paint)
        self._canvas.drawPath(path, stroke=0, fill=1)

    def image(self, image: Image, box: Box) -> None:
        """As large as fits, in the middle of the box."""
        corner = self._up((box.left, box.bottom))
        self._canvas.drawImage(
            ImageReader(image), *corner, *box[2:], mask="auto", preserveAspectRatio=True
        )

    def _up(self, point: Point) -> Point:
        return point[0], self.page.height - point[1]

    # Greys are set as such, so that a press prints them from the black plate alone.
    def _fill_with(self, paint: str) -> None:
        red, green, blue = (part / 255 for part in bytes.fromhex(paint[1:]))
        if red == green == blue:
            self._canvas.setFillGray(red)
        else:
            self._canvas.setFillColorRGB(red, green, blue)

    def _stroke_with(self, weight: float, grey: str) -> None:
        self._canvas.setLineWidth(weight)
        self._canvas.setStrokeGray(int(grey[1:3], 16) / 255)
