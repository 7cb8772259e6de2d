"""What every page of a PDF has: margins, a heading and a number. Also a booklet's cover."""

from PIL.Image import Image

from nonosite.i18n.messages import Locale
from nonosite.paper.lettering import Lettering
from nonosite.paper.pdf import PdfPen
from nonosite.paper.pen import BLACK, DARK, GREY, MM, Align, Box

_SMALL_PAPER = 180 * MM
_PAGES_TO_A_SHEET = 4


class Pages:
    def __init__(self, paper: str, title: str, locale: Locale, lettering: Lettering) -> None:
        self.title, self.locale, self.lettering = title, locale, lettering
        self.pen = PdfPen(paper, title, locale.code, lettering)
        self.is_small = self.pen.page.width < _SMALL_PAPER
        self._margin = (10 if self.is_small else 15) * MM
        frame = self.pen.page.inset(self._margin)
        self._frame = frame._replace(height=frame.height - 3 * MM)

    @property
    def count(self) -> int:
        return self.pen.page_number - 1

    def write(
        self, text: str, box: Box, size: float, paint: str = BLACK, align: Align = "centre"
    ) -> Box:
        """Returns the room under the text."""
        return self.lettering.write(self.pen, text, box, size, paint, align)

    def head(self, title: str, lead: str = "", blanks: bool = False) -> Box:
        """Draws the top of a page, and returns the room under it."""
        size, frame = 13 if self.is_small else 18, self._frame
        beside = frame.width - self._blanks_width() if blanks else frame.width
        is_beside = self.lettering.width(title, size) <= beside
        room = self.write(title, frame, size, align="left")
        if blanks:
            room = room if is_beside else room.below(7 * MM)
            self._draw_blanks(room.top - 0.3 * size)
        room = room.below(1 * MM)
        self.pen.line((room.left, room.top), (room.right, room.top), 1, BLACK)
        return self._lead(lead, room.below(2 * MM)).below(4 * MM)

    def end(self) -> None:
        label = self.locale.t("paper.page", number=self.pen.page_number)
        self.write(label, self._frame.below(self._frame.height + 3 * MM), 8, DARK)
        self.pen.end_page()

    def add_cover(self, logo: Image, lead: str) -> None:
        frame = self._frame.inset(8 * MM)
        self.pen.outline(self.pen.page.inset(self._margin), 1.2, BLACK)
        logo_box = frame.below(0.14 * frame.height)._replace(height=0.25 * frame.height)
        self.pen.image(logo, logo_box.inset(2 * MM))
        size = 26 if self.lettering.width(self.title, 26) < 2 * frame.width else 17
        self.write(self.title, frame.below(0.46 * frame.height), size)
        self._lead(lead, frame.below(0.76 * frame.height), "centre")
        self.pen.end_page()

    def fill_last_sheet(self) -> None:
        """A folded booklet has four pages to a sheet."""
        for _ in range(-self.count % _PAGES_TO_A_SHEET):
            self.pen.end_page()

    def _lead(self, text: str, box: Box, align: Align = "left") -> Box:
        size = 8 if self.is_small else 9
        return self.lettering.write(self.pen, text, box, size, DARK, align, most_lines=10)

    def _blanks(self) -> list[tuple[str, float]]:
        return [(self.locale.t("paper.date"), 22 * MM), (self.locale.t("paper.name"), 42 * MM)]

    def _blanks_width(self) -> float:
        return sum(self.lettering.width(label, 9) + room + 6 * MM for label, room in self._blanks())

    def _draw_blanks(self, baseline: float) -> None:
        right = self._frame.right
        for label, length in self._blanks():
            self.pen.line((right - length, baseline + 1), (right, baseline + 1), 0.5, GREY)
            self.pen.text(label, (right - length - 1.5 * MM, baseline), 9, DARK, "right")
            right -= length + self.lettering.width(label, 9) + 6 * MM
