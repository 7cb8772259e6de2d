"""A line as a player reads it: stretches between crosses, blocks, and the runs left to place."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from nonocore.counting import placements
from nonocore.marks import Clue, mask_of, spans_of, to_masks, to_text
from nonocore.messages import Message, Value
from nonocore.techniques.step import Step, Strip


class Sketch(NamedTuple):
    """A strip to be: the squares to draw filled, over the line's own crosses."""

    label: str
    filled: int
    focus: int = 0


class Reading:
    """The words the rules are written in, for a line that has a placement and an unknown square.

    A *stretch* lies between crosses or the line's ends. It is *open* while it has an unknown
    square; otherwise it is a finished run. A *block* is an unbroken group of filled squares.
    """

    def __init__(self, clue: Clue, text: str, filled: int, empty: int) -> None:
        self.clue = clue
        self.text = text
        self.length = length = len(text)
        self.filled = filled
        self.empty = empty
        not_empty = (1 << length) - 1 ^ empty
        self.unknown = not_empty ^ filled

        self.stretches: list[range] = []
        #: The lengths of the runs that no finished stretch accounts for.
        self.unfinished = list(clue)
        before = after = 0
        for stretch in spans_of(not_empty):
            if mask_of(stretch) & self.unknown:
                self.stretches.append(stretch)
                after = 0
            else:
                self.unfinished.remove(len(stretch))
                before += not self.stretches
                after += 1
        #: From the first open stretch to the last, and the runs that lie there.
        self.room = range(self.stretches[0].start, self.stretches[-1].stop)
        self.runs = clue[before : len(clue) - after]

    def blocks_in(self, stretch: range) -> list[range]:
        return spans_of(self.filled & mask_of(stretch))

    def blocks(self) -> Iterator[tuple[range, range]]:
        """Each block of an open stretch, with that stretch."""
        for stretch in self.stretches:
            for block in self.blocks_in(stretch):
                yield block, stretch

    def neighbours(self) -> Iterator[tuple[range, range]]:
        """Each two blocks with only unknown squares between them."""
        for stretch in self.stretches:
            yield from pairwise(self.blocks_in(stretch))

    def gaps(self) -> list[range]:
        """The stretches that have no filled square."""
        return [stretch for stretch in self.stretches if not self.filled & mask_of(stretch)]

    @cached_property
    def pushed(self) -> tuple[list[range], list[range]]:
        """Where each run lies when all are pushed to the start, then the end, as marks allow."""
        earliest = next(placements(self.clue, self.text))
        latest = next(placements(self.clue[::-1], self.text[::-1]))[::-1]
        return spans_of(to_masks(earliest)[0]), spans_of(to_masks(latest)[0])

    @cached_property
    def reaches(self) -> list[tuple[int, range]]:
        """Each run's length, and the squares from its earliest start to its latest end."""
        return [
            (len(early), range(early.start, late.stop))
            for early, late in zip(*self.pushed, strict=True)
        ]

    def reaching(self, span: range) -> list[int]:
        """The lengths of the runs whose reach holds the whole span."""
        return [
            run
            for run, reach in self.reaches
            if reach.start <= span.start and span.stop <= reach.stop
        ]

    def step(
        self,
        reason: str,
        figure: Iterable[Sketch] = (),
        *,
        fill: int = 0,
        cross: int = 0,
        focus: int = 0,
        **values: Value,
    ) -> Iterator[Step]:
        """The step, if it marks anything new. A reason is named `technique.form`."""
        fill &= self.unknown
        cross &= self.unknown
        if fill or cross:
            tries = [
                Strip(label, to_text(self.length, filled, self.empty & ~filled), picked)
                for label, filled, picked in figure
            ]
            yield Step(
                reason.partition(".")[0],
                to_text(self.length, self.filled | fill, self.empty | cross),
                fill,
                cross,
                Message(f"reason.{reason}", values),
                [Strip("now", self.text, focus), *tries],
            )


def beside(span: range) -> int:
    """The square before the span and the square after it."""
    return 1 << span.start >> 1 | 1 << span.stop


def union(spans: Iterable[range]) -> int:
    return sum(map(mask_of, spans))
