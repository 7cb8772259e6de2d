"""A few of a drawing's own paints, for a colour puzzle."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from scipy import ndimage

from nonocore.model.palette import lettered
from nonosite.pipeline.carve import OUTSIDE, Labels, Mask
from nonosite.pipeline.colour import Floats, distances, lab_of, mixed
from nonosite.pipeline.picking.drawing import Drawing
from nonosite.pipeline.picking.plan import Plan

# The board's paper and its shaded squares, in the light theme and in the dark.
BOARDS = ("#ffffff", "#f2ece0", "#1e2231", "#282d40")
FROM_BOARD = 17
APART = 24
MAX_COLOURS = 6
DARK_LIGHTNESS = 32
BLACK, WHITE = "#000000", "#ffffff"

_MIDDLE_GREY = "#8894ab"
_NEARLY_WHITE, _NEARLY_BLACK = 14, 26
_MAX_ON_RIM = 0.2
_MIN_AREA, _WIDE_AREA = 0.003, 0.06
_SHIFTS = (0.1, 0.2, 0.3)
# Colour tells more than black and white does at the same likeness.
_COLOUR_MERIT = 0.1


def painting(drawing: Drawing, most: int) -> Plan:
    """The commonest paints that stand apart on a board. Each other paint joins its nearest."""
    paints = drawing.paints
    labels = _without_inner_white(paints, drawing.labels)
    inside = labels != OUTSIDE
    areas = np.bincount(labels[inside], minlength=len(paints)) / max(1, inside.sum())
    lab = lab_of(paints)
    # A small dark patch is likely an eye, and matters more than a highlight of its size.
    order = np.argsort(-areas * np.where(lab[:, 0] < DARK_LIGHTNESS, 4, 1), kind="stable").tolist()
    kept: dict[int, str] = {}
    # Spare colours go to wide patches that are like another, in a tone that tells them apart.
    for least, shifts in (_MIN_AREA, [0.0]), (_WIDE_AREA, _SHIFTS):
        for label in (each for each in order if areas[each] > least and each not in kept):
            if len(kept) < most and (tone := _apart(paints[label], [*kept.values()], shifts)):
                kept[label] = tone
    nearest = distances(lab, lab[[*kept]]).argmin(axis=1) if kept else np.full(len(paints), -1)
    return in_paints(np.where(inside, nearest[labels] + 1, 0), tuple(kept.values()))


def _apart(paint: str, others: list[str], shifts: Sequence[float]) -> str | None:
    """The paint, or its first tone that a board shows apart from the others."""
    if not others:
        return paint
    own, theirs = lab_of([paint]), lab_of(others)
    goal = BLACK if own[0, 0] < theirs[distances(own, theirs).argmin(), 0] else WHITE
    tones = [mixed(paint, goal, shift) for shift in shifts]
    gaps = gaps_on_board(tones, others)
    return next((tone for tone, gap in zip(tones, gaps, strict=True) if gap >= APART), None)


def gaps_on_board(paints: Sequence[str], others: Sequence[str]) -> Floats:
    """How far each paint is from the nearest of the others, as a board shows them."""
    shown = (lab_of([*map(on_board, each)]) for each in (paints, others))
    gaps: Floats = distances(*shown).min(axis=1)
    return gaps


def in_paints(marks: Labels, paints: tuple[str, ...]) -> Plan:
    return Plan(marks, paints, lettered(map(on_board, paints)), merit=_COLOUR_MERIT)


@lru_cache(256)
def on_board(paint: str) -> str:
    """A paint like a board's own is moved until it shows: to black if dark, else to grey."""
    goal = BLACK if lab_of([paint])[0, 0] < _NEARLY_BLACK else _MIDDLE_GREY
    tries = [mixed(paint, goal, step / 20) for step in range(21)]
    clear = distances(lab_of(tries), lab_of(BOARDS)).min(axis=1) >= FROM_BOARD
    return tries[int(clear.argmax())]


def whites_of(paints: tuple[str, ...]) -> Mask:
    return distances(lab_of(paints), lab_of([WHITE]))[:, 0] < _NEARLY_WHITE


def _without_inner_white(paints: tuple[str, ...], labels: Labels) -> Labels:
    """White that other colours surround, as in an eye, is left to the empty squares."""
    inside = labels != OUTSIDE
    rim = inside & ~ndimage.binary_erosion(inside, iterations=2)
    regions, count = ndimage.label(inside & whites_of(paints)[labels])
    edges = (regions > 0) & ~ndimage.binary_erosion(regions > 0, iterations=2)
    length, on_rim = (np.bincount(regions[at], minlength=count + 1) for at in (edges, edges & rim))
    return np.where((on_rim < _MAX_ON_RIM * length)[regions], OUTSIDE, labels)
