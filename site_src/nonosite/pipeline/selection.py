"""From subjects to a catalogue: a picture of each at each size, less what the filters drop."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from nonosite.errors import SiteError
from nonosite.pipeline import filters
from nonosite.pipeline.art import Subject
from nonosite.pipeline.curation import CHOICES, Curation
from nonosite.pipeline.order import arrange, shuffled
from nonosite.pipeline.shrink import Shrunk
from nonosite.pipeline.sketch import MAX_COLOURS, Sketch
from nonosite.puzzles.catalogue import Catalogue, Picture
from nonosite.puzzles.picture import DAILY_SIDE, SIDES

DAYS = 400
SHRUNK_SIDES = (10, 15)

_GOOD_SWEEPS = 3

Shrinker = Callable[[str, int], Shrunk]
"""Takes an SVG and a side."""


@dataclass(frozen=True)
class Selection:
    """`dropped` counts, for each side, the subjects that each filter took out."""

    catalogue: Catalogue
    dropped: dict[int, Counter[str]]


def curated(emoji: Iterable[Subject], curation: Curation) -> list[Subject]:
    """The emoji, and the subjects that are only drawn, with the curation's kinds and names."""
    subjects = {subject.key: subject for subject in emoji}
    drawn = dict.fromkeys(key for drawings in curation.drawn.values() for key in drawings)
    subjects |= {key: Subject(key, None, {}, {}) for key in drawn if key not in subjects}
    curation.check_keys(subjects)
    for key, subject in subjects.items():
        names = {**subject.names, **curation.names.get(key, {})}
        kind = curation.kinds.get(key, subject.kind)
        if key in drawn and not (kind and "en" in names):
            raise curation.error(key, "this drawing needs a kind and an English name")
        ordered = {code: names[code] for code in curation.languages if code in names}
        subjects[key] = replace(subject, kind=kind, names=ordered)
    return list(subjects.values())


def select(
    subjects: Sequence[Subject],
    curation: Curation,
    shrunk: Shrinker,
    released: Sequence[Picture] = (),
    days: int = DAYS,
) -> Selection:
    """Released dailies keep their order, squares and colours; their names follow the curation."""
    names = {subject.key: subject.names for subject in subjects}
    dailies = tuple(replace(p, names={**p.names, **names.get(p.key, {})}) for p in released)
    _check_names(dailies, curation)
    dropped = {side: Counter[str]() for side in SIDES}
    unlimited = {}
    for side in SIDES:
        shelf = _Shelf(side, dailies if side == DAILY_SIDE else ())
        for subject in subjects:
            wanted = (side in SHRUNK_SIDES and subject.art) or subject.key in curation.drawn[side]
            if wanted and subject.key not in shelf.pictures:
                made = _make(subject, side, curation, shrunk)
                if fault := made if isinstance(made, str) else shelf.add(made):
                    dropped[side][fault] += 1
        unlimited[side] = tuple(shelf.pictures.values())
    dailies = dailies or _schedule(unlimited[DAILY_SIDE], curation, days)
    taken = {picture.key for picture in dailies}
    unlimited[DAILY_SIDE] = tuple(p for p in unlimited[DAILY_SIDE] if p.key not in taken)
    return Selection(Catalogue(dailies, unlimited), dropped)


def candidates(subject: Subject, side: int, shrunk: Shrinker) -> dict[str, Sketch]:
    """By the name that `choose` knows each by, the default first."""
    sketches = {source: shrunk(svg, side).sketches for source, svg in subject.art.items()}
    return {
        choice: sketches[source][index]
        for choice, (source, index) in CHOICES.items()
        if index < len(sketches.get(source, ()))
    }


def _make(subject: Subject, side: int, curation: Curation, shrunk: Shrinker) -> Picture | str:
    """The subject's picture, or why it has none."""
    key, slot = subject.key, (side, subject.key)
    if not subject.kind:
        return "of a kind that is left out"
    sketch = curation.drawn[side].get(key)
    if not sketch:
        options = candidates(subject, side, shrunk)
        if not options:
            return str(shrunk(next(iter(subject.art.values())), side).fault)
        choice = curation.chosen.get(slot, next(iter(options)))
        if choice not in options:
            raise curation.error(key, f"at side {side} the candidates are {', '.join(options)}")
        sketch = options[choice]
    if slot in curation.rejected:
        return "rejected in the curation"
    if edits := curation.retouched.get(slot):
        for cell, square in edits.items():
            sketch = sketch.with_square(*cell, square)
        too_many = sketch.colour_count > MAX_COLOURS
        if fault := "too many colours" if too_many else filters.fault(sketch.rows):
            raise curation.error(key, f"retouched at side {side}: {fault}")
    colours = sketch.colours(key, subject.kind, curation.backgrounds.get(slot))
    return Picture(key, subject.kind, subject.names, sketch.rows, colours)


class _Shelf:
    """The pictures of one size, no two of them alike."""

    def __init__(self, side: int, pictures: Iterable[Picture]) -> None:
        self.pictures: dict[str, Picture] = {}
        self._side = side
        self._bits: list[int] = []
        self._names: set[tuple[str, str]] = set()
        self._faces = 0
        for picture in pictures:
            self._keep(picture)

    def add(self, picture: Picture) -> str | None:
        """Keep the picture, or say why not."""
        bits = filters.as_bits(picture.rows)
        if any(filters.are_alike(bits, other, self._side) for other in self._bits):
            return "too like another picture"
        if _folded_names(picture) & self._names:
            return "named like another picture"
        if picture.kind == "face" and self._faces >= filters.MAX_FACES:
            return "one face too many"
        self._keep(picture)
        return None

    def _keep(self, picture: Picture) -> None:
        self.pictures[picture.key] = picture
        self._bits.append(filters.as_bits(picture.rows))
        self._names |= _folded_names(picture)
        self._faces += picture.kind == "face"


def _folded_names(picture: Picture) -> set[tuple[str, str]]:
    return {(language, name.casefold()) for language, name in picture.names.items()}


def _check_names(dailies: Iterable[Picture], curation: Curation) -> None:
    owners: dict[tuple[str, str], str] = {}
    for picture in dailies:
        for name in sorted(_folded_names(picture)):
            if owners.setdefault(name, picture.key) != picture.key:
                cause = f"its {name[0]} name is also that of the daily {owners[name]}"
                raise curation.error(picture.key, cause)


def _schedule(pictures: Sequence[Picture], curation: Curation, days: int) -> tuple[Picture, ...]:
    if len(pictures) < days:
        raise SiteError(f"only {len(pictures)} pictures passed, and the dailies need {days}")
    keys = {picture.key for picture in pictures}
    for day, key in curation.days.items():
        if day >= days:
            raise curation.error(key, f"day {day} is past the last, {days - 1}")
        if key not in keys:
            raise curation.error(key, f"it has day {day}, but no daily picture of it passed")
    ranked = sorted(
        shuffled(pictures),
        key=lambda picture: (
            picture.key not in curation.days.values(),
            picture.key in curation.spare,
            -min(filters.sweeps(picture.rows), _GOOD_SWEEPS),
        ),
    )
    return arrange(ranked[:days], curation.days)
