"""The pages of a worksheet."""

from collections.abc import Sequence
from dataclasses import dataclass

from nonocore import Puzzle
from nonocore.grading import grade
from nonocore.marks import FILLED
from nonosite.i18n.messages import Locale
from nonosite.paper.figure import Figure, clue_room, marks_of
from nonosite.paper.layout import CAPTION, GAP, best_per_page, places
from nonosite.paper.pen import BLACK, DARK, GREY, MM, Box, Pen
from nonosite.paper.steps import draw_panel, panel_layout, panels

_MARGIN = 15 * MM


@dataclass(frozen=True)
class Exercise:
    """`name` gives the picture away, so it stands only on answer pages. `note` stands on both."""

    picture: Sequence[str]
    name: str = ""
    note: str = ""

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle.from_picture(self.picture)


class Worksheet:
    """Add each part in the order it should be printed, then take the `pdf`."""

    def __init__(
        self, exercises: Sequence[Exercise], locale: Locale, paper: str, title: str | None
    ) -> None:
        self._numbered = list(enumerate(exercises, 1))
        self._locale = locale
        self._title = title or locale.t("paper.title")
        self._pen = Pen(paper, self._title, locale.code)
        page = self._pen.page
        self._frame = Box(_MARGIN, _MARGIN, page.width - 2 * _MARGIN, page.height - 2.2 * _MARGIN)

    @property
    def pages(self) -> int:
        return self._pen.page_number - 1

    def pdf(self) -> bytes:
        return self._pen.pdf()

    def add_puzzles(self, per_page: int | None) -> None:
        puzzles = [exercise.puzzle for _, exercise in self._numbered]
        done = count = 0
        while done < len(puzzles):
            body = self._head(self._title, self._locale.t("paper.rules"), blanks=True)
            count = per_page or best_per_page(puzzles[done:], body, count)
            batch = self._numbered[done : done + count]
            for (number, exercise), box in zip(batch, places(body, count), strict=False):
                self._draw_puzzle(number, exercise, box, puzzles[done : done + count])
            done += count
            self._end_page()

    def add_answers(self) -> None:
        longest = max(max(len(e.picture), len(e.picture[0])) for _, e in self._numbered)
        across, down = (3, 4) if longest <= 30 and len(self._numbered) > 6 else (2, 3)
        for start in range(0, len(self._numbered), across * down):
            boxes = self._head(self._locale.t("paper.answers")).split(across, down, GAP)
            for (number, exercise), box in zip(self._numbered[start:], boxes, strict=False):
                self._draw_answer(number, exercise, box)
            self._end_page()

    def add_steps(self) -> None:
        for number, exercise in self._numbered:
            puzzle = exercise.puzzle
            across, down = panel_layout(puzzle)
            every = list(panels(puzzle))
            for start in range(0, len(every), across * down):
                title = self._locale.t("paper.steps", number=number)
                body = self._head(title, self._locale.t("paper.steps_key"))
                for panel, box in zip(
                    every[start:], body.split(across, down, 5 * MM), strict=False
                ):
                    draw_panel(self._pen, self._locale, puzzle, panel, box)
                self._end_page()

    def _head(self, title: str, lead: str = "", blanks: bool = False) -> Box:
        """Draws the top of a page, and returns the room under it."""
        pen, frame = self._pen, self._frame
        baseline = frame.top + 5 * MM
        right = frame.right
        for key, length in (("paper.date", 22 * MM), ("paper.name", 42 * MM)) if blanks else ():
            label = self._locale.t(key)
            pen.line(right - length, baseline + 1, right, baseline + 1, 0.5, GREY)
            pen.text(label, right - length - 1.5 * MM, baseline, 9, DARK, "right")
            right -= length + pen.measure(label, 9) + 6 * MM
        pen.text(title, frame.left, baseline, 18, room=right - frame.left)
        baseline += 3.5 * MM
        pen.line(frame.left, baseline, frame.right, baseline, 1, BLACK)
        baseline += 1 * MM
        for line in pen.wrap(lead, 9, frame.width):
            baseline += 4.4 * MM
            pen.text(line, frame.left, baseline, 9, DARK)
        return frame.below(baseline + 7 * MM - frame.top)

    def _end_page(self) -> None:
        pen = self._pen
        label = self._locale.t("paper.page", number=pen.page_number)
        pen.text(label, pen.page.width / 2, pen.page.height - 11 * MM, 8, DARK, "centre")
        pen.end_page()

    def _caption(self, heading: str, details: Sequence[str], box: Box) -> None:
        middle = box.left + box.width / 2
        self._pen.text(heading, middle, box.top + 4 * MM, 12, align="centre", room=box.width)
        detail = " · ".join(filter(None, details))
        self._pen.text(detail, middle, box.top + 8.3 * MM, 8, DARK, "centre", box.width)

    def _draw_puzzle(self, number: int, exercise: Exercise, box: Box, page: list[Puzzle]) -> None:
        puzzle = exercise.puzzle
        level = self._locale.t(f"hints.level.{grade(puzzle).level}")
        details = [f"{puzzle.width}×{puzzle.height}", level, exercise.note]
        self._caption(self._locale.t("paper.puzzle", number=number), details, box)
        # Grids of one size line up when they leave the same room for clues.
        alike = (p for p in page if (p.width, p.height) == (puzzle.width, puzzle.height))
        figure = Figure(self._pen, puzzle, box.below(CAPTION), clue_room(*alike))
        figure.shade_clues()
        figure.draw_clues()
        figure.draw_rules()

    def _draw_answer(self, number: int, exercise: Exercise, box: Box) -> None:
        key = "paper.named" if exercise.name else "paper.puzzle"
        self._caption(self._locale.t(key, number=number, name=exercise.name), [exercise.note], box)
        figure = Figure(self._pen, exercise.puzzle, box.below(CAPTION), (0, 0))
        figure.draw_marks((mark for mark in marks_of(exercise.picture) if mark[2] == FILLED), DARK)
        figure.draw_rules()
