"""One puzzle drawn in a box: its clues, its grid and any marks."""

from collections.abc import Iterable, Sequence

from nonocore import Puzzle
from nonocore.marks import EMPTY, FILLED
from nonosite.paper.pen import BLACK, DARK, GREY, MM, PALE, Box, Pen

_LARGEST_SQUARE = 13 * MM
# The room for one number of a clue, as a share of a square.
_SLOT = 0.76

Mark = tuple[int, int, str]
# The room for the row and the column clues, in squares.
Room = tuple[float, float]


def clue_room(*puzzles: Puzzle) -> Room:
    """Enough for the longest clues of any of the puzzles."""
    across = max(len(clue) for puzzle in puzzles for clue in puzzle.rows)
    down = max(len(clue) for puzzle in puzzles for clue in puzzle.cols)
    return across * _SLOT + 0.2, down * _SLOT + 0.2


def square_size(puzzle: Puzzle, box: Box, room: Room) -> float:
    across, down = room
    fitting = min(box.width / (puzzle.width + across), box.height / (puzzle.height + down))
    return min(fitting, _LARGEST_SQUARE)


def marks_of(grid: Sequence[str]) -> Iterable[Mark]:
    return ((row, col, mark) for row, line in enumerate(grid) for col, mark in enumerate(line))


class Figure:
    """As large as the box allows, at its top and centred. Draw shading, marks, then rules."""

    def __init__(self, pen: Pen, puzzle: Puzzle, box: Box, room: Room) -> None:
        self._pen, self._puzzle = pen, puzzle
        self._square = square = square_size(puzzle, box, room)
        across, down = (square * squares for squares in room)
        width, height = square * puzzle.width, square * puzzle.height
        left = box.left + (box.width - across - width) / 2
        self.whole = Box(left, box.top, across + width, down + height)
        self._grid = Box(left + across, box.top + down, width, height)

    def _line_box(self, axis: str, index: int) -> Box:
        """A row or column with its clue."""
        whole, grid, square = self.whole, self._grid, self._square
        if axis == "row":
            return Box(whole.left, grid.top + index * square, whole.width, square)
        return Box(grid.left + index * square, whole.top, square, whole.height)

    def shade_clues(self) -> None:
        """Every other clue, so that the eye can follow it to its line."""
        for row in range(0, self._puzzle.height, 2):
            box = self._line_box("row", row)
            self._pen.fill(box._replace(width=self._grid.left - box.left), PALE)
        for col in range(0, self._puzzle.width, 2):
            box = self._line_box("column", col)
            self._pen.fill(box._replace(height=self._grid.top - box.top), PALE)

    def shade_line(self, axis: str, index: int) -> None:
        self._pen.fill(self._line_box(axis, index), PALE)

    def outline_line(self, axis: str, index: int) -> None:
        self._pen.outline(self._line_box(axis, index), 1.2)

    def draw_clues(self) -> None:
        grid, square = self._grid, self._square
        slot = _SLOT * square

        def number(run: int, x: float, y: float) -> None:
            size = square * (0.58, 0.5, 0.38)[len(str(run)) - 1]
            self._pen.text(str(run), x, y + 0.365 * size, size, align="centre")

        for row, clue in enumerate(self._puzzle.rows):
            for back, run in enumerate(reversed(clue or (0,))):
                number(run, grid.left - (back + 0.63) * slot, grid.top + (row + 0.5) * square)
        for col, clue in enumerate(self._puzzle.cols):
            for back, run in enumerate(reversed(clue or (0,))):
                number(run, grid.left + (col + 0.5) * square, grid.top - (back + 0.63) * slot)

    def draw_marks(self, marks: Iterable[Mark], shade: float) -> None:
        square = self._square
        for row, col, mark in marks:
            left, top = self._grid.left + col * square, self._grid.top + row * square
            if mark == FILLED:
                self._pen.fill(Box(left, top, square, square), shade)
            elif mark == EMPTY:
                near, far = 0.3 * square, 0.7 * square
                weight = square * (0.11 if shade == BLACK else 0.06)
                self._pen.line(left + near, top + near, left + far, top + far, weight, shade)
                self._pen.line(left + near, top + far, left + far, top + near, weight, shade)

    def draw_rules(self) -> None:
        """Thin between squares, and heavier after every fifth."""
        grid, square = self._grid, self._square
        heavy = min(1.2, square / 14)
        for step, weight, shade in ((1, heavy * 0.45, GREY), (5, heavy, DARK)):
            for col in range(step, self._puzzle.width, step):
                x = grid.left + col * square
                self._pen.line(x, grid.top, x, grid.bottom, weight, shade)
            for row in range(step, self._puzzle.height, step):
                y = grid.top + row * square
                self._pen.line(grid.left, y, grid.right, y, weight, shade)
        self._pen.outline(grid, heavy * 1.2)
