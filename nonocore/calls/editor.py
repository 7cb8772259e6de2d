"""Worker calls for the editor's verdict."""

from nonocore.grading import grade
from nonocore.puzzle import Puzzle
from nonocore.repair import Fix, suggest
from nonocore.verdict import LINE_SOLVABLE, judge, within

# Small, because the answer about the next stroke waits behind this one.
_SEARCH_STEPS = 300


def check(picture: list[str]) -> dict[str, object]:
    """What line logic settles. This is quick; `examine` tells the rest."""
    puzzle = Puzzle.from_picture(picture)
    verdict = judge(puzzle, within(0))
    level = grade(puzzle).level if verdict.kind == LINE_SOLVABLE else None
    return {"grid": verdict.grid, "unsettled": verdict.unsettled, "level": level}


def examine(picture: list[str]) -> dict[str, str | list[Fix]]:
    """For a picture that line logic cannot finish: the verdict, and changes that would help."""
    verdict = judge(Puzzle.from_picture(picture), within(_SEARCH_STEPS))
    return {"verdict": verdict.kind, "fixes": suggest(picture)}
