"""Worker calls for the editor's verdict."""

from nonocore.calls import PATIENCE
from nonocore.explain.grading import EXPERT, grade
from nonocore.model.marks import UNKNOWN
from nonocore.model.puzzle import Puzzle
from nonocore.solve.answers import answers_to
from nonocore.solve.grid import solve_by_sight
from nonocore.solve.repair import Fix, Palette, suggest
from nonocore.solve.verdict import MULTIPLE, UNDECIDED
from nonocore.solve.work import Work, limited


def check(picture: list[str], palette: Palette = None) -> dict[str, object]:
    """What single lines settle. This is quick; `examine` tells the rest."""
    puzzle = Puzzle.from_picture(picture, palette)
    by_sight = solve_by_sight(puzzle)
    return {
        "grid": by_sight.grid,
        "unsettled": "".join(by_sight.grid).count(UNKNOWN),
        "level": grade(puzzle).level if by_sight.solved else None,
    }


def examine(picture: list[str], palette: Palette = None) -> Work[dict[str, str | list[Fix]]]:
    """Where lines stall: expert, multiple or undecided, and changes towards line-solvable."""
    answers = answers_to(Puzzle.from_picture(picture, palette))
    count = yield from limited(answers.count(), PATIENCE)
    verdict = UNDECIDED if count is None else EXPERT if count == 1 else MULTIPLE
    return {"verdict": verdict, "fixes": suggest(picture, palette=palette)}
