"""The rules from easiest to hardest, and a line's step on each rung."""

from collections.abc import Callable, Iterator
from functools import partial

from nonocore.errors import Contradiction
from nonocore.line import deduce, why_nothing_fits
from nonocore.marks import Clue
from nonocore.techniques import adding, ends, lengths, reach
from nonocore.techniques.reading import Reading
from nonocore.techniques.step import Step

Rule = Callable[[Reading], Iterator[Step]]

# A rule may take it that the rules above it found nothing on its line.
_AT_A_GLANCE: tuple[Rule, ...] = (
    adding.zero,
    adding.complete,
    adding.exact_fit,
    adding.overlap,
    ends.edge_touching,
    lengths.cap,
    ends.cap_outermost,
)
_BY_COUNTING: tuple[Rule, ...] = (
    lengths.small_gap,
    reach.join_last,
    ends.edge_near,
    reach.out_of_reach_last,
    ends.small_gap_outermost,
    lengths.split,
    ends.out_of_reach_outermost,
    lengths.edge,
)
_BY_PUSHING: tuple[Rule, ...] = (
    reach.join,
    reach.overlap,
    reach.out_of_reach,
    partial(lengths.cap, by_reach=True),
    partial(lengths.small_gap, by_reach=True),
    partial(lengths.edge, by_reach=True),
    partial(lengths.split, by_reach=True),
)
RULES = (*_AT_A_GLANCE, *_BY_COUNTING, *_BY_PUSHING, reach.compare)
FIRST_COUNTING = len(_AT_A_GLANCE)
FIRST_PUSHING = FIRST_COUNTING + len(_BY_COUNTING)


def worth(step: Step) -> int:
    """How far a step takes the player. Only filled squares win, so they count double."""
    return 2 * step.fill.bit_count() + step.cross.bit_count()


class Climb:
    """One line's way up the ladder, taken no further than it is asked to go."""

    def __init__(self, line: Reading) -> None:
        self._line = line
        self._tried = 0
        self._step: Step | None = None

    def up_to(self, rung: int) -> Step | None:
        """The line's easiest step, if that is on this rung or an easier one."""
        while not self._step and self._tried <= rung:
            for step in RULES[self._tried](self._line):
                if not self._step or worth(step) > worth(self._step):
                    self._step = step
            self._tried += 1
        return self._step if self._tried <= rung + 1 else None


def climb(clue: Clue, length: int, filled: int, empty: int) -> Climb | None:
    """None when the line forces nothing new. Raises `Contradiction` when nothing fits."""
    forced = deduce(clue, length, filled, empty)
    if forced is None:
        raise Contradiction(why_nothing_fits(clue, length))
    return None if forced == (filled, empty) else Climb(Reading(clue, length, filled, empty))
