"""A step: what one rule proves about one line, with the reason and a figure as plain data."""

from dataclasses import dataclass

from nonocore.marks import to_text

Value = int | str | list[int] | list[str]


@dataclass(slots=True)
class Message:
    """A key under `hints.` in the locales, and its placeholders. Squares count from 1."""

    key: str
    values: dict[str, Value]


@dataclass(slots=True)
class Sketch:
    """One strip of a figure: the squares drawn filled, and those it draws the eye to."""

    label: str
    filled: int
    focus: int = 0


@dataclass(slots=True)
class Step:
    """The line's `filled` and `empty` masks beforehand, and the squares to `fill` and `cross`."""

    technique: str
    length: int
    filled: int
    empty: int
    fill: int
    cross: int
    reason: Message
    figure: list[Sketch]

    @property
    def after(self) -> str:
        return to_text(self.length, self.filled | self.fill, self.empty | self.cross)


def mask_of(span: range) -> int:
    return (1 << len(span)) - 1 << span.start


def spans_of(mask: int) -> list[range]:
    """Each unbroken span of set bits, lowest first."""
    spans = []
    while mask:
        lowest = mask & -mask
        carried = mask + lowest
        spans.append(range(lowest.bit_length() - 1, (carried & -carried).bit_length() - 1))
        mask &= carried
    return spans
