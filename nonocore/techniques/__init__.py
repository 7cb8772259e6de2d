"""Named techniques: the easiest way to explain what one line forces."""

from collections.abc import Iterable

from nonocore.marks import as_clue
from nonocore.techniques.ladder import climb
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
    way_up = climb(as_clue(clue), line)
    return way_up.easiest() if way_up else None


def line_steps(clue: Iterable[int], line: str) -> list[Step]:
    """The easiest step, again and again, until the line has given all it can."""
    runs = as_clue(clue)
    steps = []
    while step := easiest_step(runs, line):
        steps.append(step)
        line = step.after
    return steps
