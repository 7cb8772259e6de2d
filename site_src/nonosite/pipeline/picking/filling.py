"""More ink, behind a subject or within it, which gives line logic a hold on a sparse picture."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from scipy import ndimage

from nonosite.pipeline.carve import Mask
from nonosite.pipeline.picking.grid import cover, spread
from nonosite.pipeline.picking.painting import BLACK, WHITE, gaps_on_board, in_paints
from nonosite.pipeline.picking.tries import Try

_BEHIND = ("#a5d8f5", "#f7dc8a", "#b5e3a5", "#f7c1d9")
_WITHIN = (WHITE, "#fbe7b5", "#c9e9fb")
_APART = 28
# With fewer empty squares every line would be an exact fit, so the subject gets a halo.
_LEAST_EMPTY = 0.08
# In pixels: a gap in an outline that the background does not leak through.
_GAP = 9
_COST, _NEGATIVE_COST = 0.03, 0.08


def filled_in(trial: Try, most_paints: int) -> Iterator[Try]:
    """Behind, within, and both, as far as the paints allow. With one allowed, the negative."""
    squares, plan = trial.squares, trial.plan
    if most_paints == 1:
        # Black behind a black subject would swallow it.
        negative = replace(plan, marks=1 - plan.marks, merit=plan.merit - _NEGATIVE_COST)
        yield Try(negative, trial.grid, trial.votes[::-1])
        return
    body = plan.marks > 0 if plan.body is None else plan.body | (plan.marks > 0)
    hull = ndimage.binary_fill_holes(ndimage.maximum_filter(body, _GAP))
    hull = ndimage.minimum_filter(hull, _GAP + 2)
    subject = ndimage.binary_fill_holes(squares | (cover(hull[None] * 1.0, trial.grid)[0] > 0.8))
    within, past_halo = subject & (squares == 0), ~ndimage.maximum_filter(subject, 3)
    is_hollow = within.mean() >= _LEAST_EMPTY
    spare = most_paints - max(1, len(plan.paints))
    if spare > 0:
        yield _filled(trial, ~subject if is_hollow else past_halo, _BEHIND)
    if spare > 0 and is_hollow:
        yield (solid := _filled(trial, within, _WITHIN))
        if spare > 1:
            yield _filled(solid, past_halo, _BEHIND)


def _filled(trial: Try, where: Mask, choices: tuple[str, ...]) -> Try:
    """In the first of the choices that stands apart from the other paints."""
    paints = trial.plan.paints or (BLACK,)
    chosen = choices[np.minimum(gaps_on_board(choices, paints), _APART).argmax()]
    plan = in_paints(trial.plan.marks, (*paints, chosen))
    mark = len(plan.paints)
    votes = np.concatenate([trial.votes, -np.ones((mark + 1 - len(trial.votes), *where.shape))])
    votes[[0, mark]] = np.where(where, votes[[mark, 0]], votes[[0, mark]])
    marks = np.where(plan.marks, plan.marks, spread(where * mark, trial.grid))
    return Try(replace(plan, marks=marks, merit=trial.plan.merit - _COST), trial.grid, votes)
