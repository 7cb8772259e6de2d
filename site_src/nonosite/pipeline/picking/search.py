"""Try sizes, offsets and cut-offs, and keep the fair puzzles that look most like the drawing."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from math import sqrt

import numpy as np

from nonocore.explain.grading import EXPERT, GRADES
from nonocore.model.marks import EMPTY, FILLED
from nonosite.pipeline.carve import Labels
from nonosite.pipeline.picking import fairness
from nonosite.pipeline.picking.drawing import Drawing, NoPuzzle
from nonosite.pipeline.picking.fairness import WHOLE, Layout
from nonosite.pipeline.picking.filling import filled_in
from nonosite.pipeline.picking.mending import mended
from nonosite.pipeline.picking.painting import MAX_COLOURS
from nonosite.pipeline.picking.plan import Plan
from nonosite.pipeline.picking.plans import Plans
from nonosite.pipeline.picking.tries import Try, tries

SIDES = (20, 25, 30, 35, 40, 50)
MIN_SIDE = 5
# A long, narrow subject may take these too, since it has few squares across.
_LONG_SIDES, _NARROW = (60, 75), 22

# Past the second likeness a larger grid adds work and little else. Below the first, any grid that
# shows more is worth its work.
_HARD_TO_SEE, _PLAIN_TO_SEE, _SIDE_COST = 0.8, 0.965, 0.0014
_CHANGE_COST = 0.001
# How many tries of one size are mended before it is given up, and how far they may fall behind.
_PATIENCE, _PATIENCE_FOR_A_GRADE, _MAX_BEHIND = 3, 25, 0.12


@dataclass(frozen=True)
class Wanted:
    """`sides` are longer sides. `colours` is the most: 1 is black and white, and None either."""

    sides: Sequence[int] = SIDES
    colours: int | None = None
    level: str | None = None
    layout: Layout = WHOLE


@dataclass(frozen=True)
class Found:
    """A fair puzzle. `levels` has the grade of each tile."""

    trial: Try
    squares: Labels = field(repr=False)
    likeness: float
    levels: tuple[str, ...]

    @property
    def changes(self) -> int:
        return int((self.squares != self.trial.squares).sum())

    @property
    def score(self) -> float:
        return _score(self.trial, self.likeness) - _CHANGE_COST * self.changes


def best(drawing: Drawing, wanted: Wanted, count: int = 1) -> list[Found]:
    """The best first, then runners-up of other sizes or colours. Raises `NoPuzzle` for none."""
    found: list[Found] = []
    causes: list[str] = []
    for ranked in sorted(_contests(drawing, wanted), key=lambda ranked: -_score(*ranked[0])):
        if len(found) >= count and _score(*ranked[0]) <= found[0].score:
            break
        try:
            found = _ranked([*found, _first_fair(_lively(ranked, wanted.layout), wanted)])
        except NoPuzzle as cause:
            causes.append(str(cause))
    if not found:
        raise NoPuzzle(causes[0] if causes else "it is too long and narrow for this size")
    return found[:count]


def as_drawn(rows: Sequence[str], colours: Mapping[str, str], wanted: Wanted) -> Found:
    """Pixel art keeps its squares, but for any that must be mended. Raises `NoPuzzle` otherwise."""
    palette = colours if len(colours) > 1 else None
    signs = [EMPTY, *(palette or FILLED)]
    marks = np.array([[signs.index(sign) for sign in row] for row in rows])
    if len(rows[0]) % wanted.layout[0] or len(rows) % wanted.layout[1]:
        raise NoPuzzle(f"its {len(rows[0])}x{len(rows)} squares do not divide into these tiles")
    plan = Plan(marks, tuple(palette.values()) if palette else (), palette)
    grid = np.arange(len(rows) + 1), np.arange(len(rows[0]) + 1)
    # However sparse or solid, the whole is as its artist meant it. A tile was not drawn as one.
    if (wanted.layout != WHOLE or not marks.any()) and (
        dull := fairness.dullness(marks, wanted.layout)
    ):
        raise NoPuzzle(dull)
    return _first_fair([Try(plan, grid, plan.layers)], wanted)


def _contests(drawing: Drawing, wanted: Wanted) -> Iterator[list[tuple[Try, float]]]:
    """For each size and plan: its tries and their likeness, best first."""
    plans, shape = Plans(drawing, wanted.colours), drawing.labels.shape
    longer = [side for side in _LONG_SIDES if side * min(shape) / max(shape) <= _NARROW]
    for side in (*wanted.sides, *longer) if wanted.sides == SIDES else wanted.sides:
        rows, cols = (
            count * max(1, round(side * length / max(shape) / count))
            for length, count in zip(shape, wanted.layout[::-1], strict=True)
        )
        if min(rows // wanted.layout[1], cols // wanted.layout[0]) < min(MIN_SIDE, side - 2):
            continue
        at_side, thin_lines = plans.at(side)
        for plan in at_side:
            every = tries(plan, rows, cols, thin_lines)
            distinct = {trial.squares.tobytes(): trial for trial in reversed([*every])}
            scored = [(trial, trial.likeness(trial.squares)) for trial in distinct.values()]
            if scored:
                yield sorted(scored, key=lambda pair: -pair[1])


def _ranked(found: Sequence[Found]) -> list[Found]:
    """The best of each size in colour, and in black and white."""
    firsts: dict[object, Found] = {}
    for puzzle in sorted(found, key=lambda puzzle: -puzzle.score):
        firsts.setdefault((puzzle.squares.shape, puzzle.trial.plan.paints), puzzle)
    return list(firsts.values())


def _score(trial: Try, likeness: float) -> float:
    seen = min(likeness - trial.shortfall, _PLAIN_TO_SEE)
    clarity = max(0, (seen - _HARD_TO_SEE) / (_PLAIN_TO_SEE - _HARD_TO_SEE))
    return seen + trial.plan.merit - clarity * _SIDE_COST * sqrt(trial.squares.size)


def _lively(ranked: Sequence[tuple[Try, float]], layout: Layout) -> list[Try]:
    """The tries that are near the likest, and have enough to solve."""
    close = [trial for trial, likeness in ranked if likeness >= ranked[0][1] - _MAX_BEHIND]
    if not (lively := [trial for trial in close if not fairness.dullness(trial.squares, layout)]):
        raise NoPuzzle(fairness.dullness(close[0].squares, layout))
    return lively


def _first_fair(ranked: Sequence[Try], wanted: Wanted) -> Found:
    cause = "it needs guessing, even with a few squares changed; try it as expert"
    for trial, is_as_drawn in _worth_mending(ranked, wanted):
        faults = partial(fairness.unsettled, trial.plan, wanted.layout)
        if wanted.level == EXPERT:
            faults = partial(fairness.ambiguous, trial.plan)
        squares = mended(trial, faults)
        if squares is None or _is_spoilt(trial, squares, wanted.layout):
            continue
        levels = tuple(
            fairness.level(trial.plan, tile) for tile in fairness.tiles(squares, wanted.layout)
        )
        if all(levels) and wanted.level in (None, hardest(levels)):
            judged = (trial, squares) if is_as_drawn else (ranked[0], ranked[0].squares)
            return Found(trial, squares, judged[0].likeness(judged[1]), levels)
    raise NoPuzzle(f"none of its puzzles has the grade {wanted.level}" if wanted.level else cause)


def _is_spoilt(trial: Try, squares: Labels, layout: Layout) -> bool:
    return fairness.dullness(squares, layout) not in ("", fairness.dullness(trial.squares, layout))


def _worth_mending(ranked: Sequence[Try], wanted: Wanted) -> Iterator[tuple[Try, bool]]:
    """The likest; then, since more ink settles more squares, the boldest, and the first filled in.

    With each, whether it is as the drawing has it. Pixel art has one try, and gets no filling.
    """
    patience = _PATIENCE_FOR_A_GRADE if wanted.level else _PATIENCE
    boldest = sorted(ranked[patience:], key=lambda trial: -np.count_nonzero(trial.squares))
    yield from ((trial, True) for trial in (*ranked[:patience], *boldest[:1]))
    if wanted.level != EXPERT and len(ranked) > 1:
        most = wanted.colours or MAX_COLOURS + 1
        yield from ((trial, False) for trial in filled_in(ranked[0], most))


def hardest(levels: Sequence[str]) -> str:
    return max(levels, key=["", *GRADES].index)
