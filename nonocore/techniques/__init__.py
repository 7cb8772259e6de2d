"""Named techniques: the easiest way to explain what one line forces."""

from collections.abc import Iterable

from nonocore.marks import as_clue, to_masks
from nonocore.techniques.ladder import RULES, climb
from nonocore.techniques.step import Step

TECHNIQUES = (
    "zero",
    "exact-fit",
    "overlap",
    "complete",
    "edge",
    "cap",
    "small-gap",
    "out-of-reach",
    "join",
    "split",
    "compare",
)


def easiest_step(clue: Iterable[int], line: str) -> Step | None:
    """None when the line forces nothing new. Raises `Contradiction` when nothing fits.

    >>> step = easiest_step([3, 1], "#???????")
    >>> step.technique, step.after
    ('edge', '###.????')
    """
    filled, empty = to_masks(line)
    way_up = climb(as_clue(clue), len(line), filled, empty)
    return way_up.up_to(len(RULES) - 1) if way_up else None


def line_steps(clue: Iterable[int], line: str) -> list[Step]:
    """The easiest step, again and again, until the line has given all it can."""
    runs = as_clue(clue)
    steps = []
    while step := easiest_step(runs, line):
        steps.append(step)
        line = step.after
    return steps
