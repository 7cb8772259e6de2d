"""`nono-board`: a puzzle to play in the page."""

from markupsafe import Markup

from nonocore.formats import Document
from nonocore.grading import grade
from nonocore.puzzle import Puzzle
from nonosite.markup.blocks._options import PUZZLE_KEYS, Options
from nonosite.markup.page import PageContext
from nonosite.puzzles.require_solvable import admit

KEYS = PUZZLE_KEYS


def read(options: Options) -> tuple[Puzzle, str]:
    puzzle = options.puzzle()
    picture = tuple(options.rows("picture")) if "picture" in options else None
    admit(Document(puzzle, picture=picture), options.place)
    return puzzle, grade(puzzle).level


def render(graded: tuple[Puzzle, str], page: PageContext) -> Markup:
    puzzle, level = graded
    return page.render("nono/board-block.html", puzzle=puzzle, level=level)


def played(graded: tuple[Puzzle, str]) -> Puzzle:
    return graded[0]
