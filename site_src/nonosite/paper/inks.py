"""How a run's number and a filled square look: in black, in colour, or as a colour's symbol."""

from collections.abc import Mapping

from nonosite.i18n.colours import SYMBOLS, ink_on
from nonosite.paper.pen import BLACK, DARK, GREY, WHITE, Box, Pen


class BlackInk:
    # The room for one number of a clue, as a share of a square.
    slot = 0.76

    def number(self, pen: Pen, length: int, mark: str, box: Box) -> None:
        _digits(pen, length, box, max(box.width, box.height), BLACK)

    def square(self, pen: Pen, mark: str, box: Box, grey: str) -> None:
        pen.fill(box, grey)


class ColourInk:
    """A number always has its colour's symbol, since any sheet may be photocopied."""

    slot = 1.25

    def __init__(self, palette: Mapping[str, str], symbols_only: bool) -> None:
        self._palette = palette
        self._symbols_only = symbols_only

    def number(self, pen: Pen, length: int, mark: str, box: Box) -> None:
        side = min(box.width, box.height)
        if not length:
            _digits(pen, length, box, side, BLACK)
            return
        chip = box.inset(0.04 * side)
        ink = self._chip(pen, mark, chip)
        symbol = 0.4 * side
        if box.width > box.height:
            digits = chip._replace(width=chip.width - symbol)
            corner = digits.right - 0.05 * side, chip.middle[1] - symbol / 2
        else:
            digits = chip._replace(height=chip.height - symbol)
            corner = chip.middle[0] - symbol / 2, digits.bottom - 0.07 * side
        _digits(pen, length, digits, side, ink)
        _symbol(pen, mark, Box(*corner, symbol, symbol), ink)

    def square(self, pen: Pen, mark: str, box: Box, grey: str) -> None:
        """`grey` is what black would be here: an answer, a step's new mark, or an earlier one."""
        if self._symbols_only:
            _symbol(pen, mark, box.inset(0.1 * box.width), grey)
            return
        pen.fill(box, self._palette[mark])
        if grey == BLACK:
            _symbol(pen, mark, box.inset(0.22 * box.width), ink_on(self._palette[mark]))

    def swatch(self, pen: Pen, mark: str, box: Box) -> None:
        _symbol(pen, mark, box.inset(0.2 * box.width), self._chip(pen, mark, box))

    def _chip(self, pen: Pen, mark: str, box: Box) -> str:
        """Draws the ground, and returns the paint that reads on it."""
        ground = WHITE if self._symbols_only else self._palette[mark]
        pen.fill(box, ground)
        pen.outline(box, 0.25, GREY if self._symbols_only else DARK)
        return ink_on(ground)


Ink = BlackInk | ColourInk


def ink_for(palette: Mapping[str, str] | None, symbols_only: bool) -> Ink:
    return ColourInk(palette, symbols_only) if palette else BlackInk()


def _digits(pen: Pen, number: int, box: Box, square: float, paint: str) -> None:
    size = square * (0.62, 0.53, 0.38)[len(str(number)) - 1]
    x, y = box.middle
    pen.text(str(number), (x, y + 0.365 * size), size, paint, "centre")


def _symbol(pen: Pen, mark: str, box: Box, paint: str) -> None:
    scale = box.width / 100
    pen.polygon([(box.left + x * scale, box.top + y * scale) for x, y in SYMBOLS[mark]], paint)
