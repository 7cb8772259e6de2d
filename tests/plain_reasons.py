"""What each reason's sentence says, checked on text and by brute force, with none of nonocore.

A check takes the line and the sentence's numbers (squares count from 1), asserts that the sentence
is true, and returns the squares that it justifies filling and crossing out.
"""

import re
from collections import Counter

import plain


def squares(first, last):
    return set(range(first, last + 1))


def groups(pattern, text):
    return [squares(found.start() + 1, found.end()) for found in re.finditer(pattern, text)]


class Line:
    def __init__(self, clue, text):
        self.clue, self.text = list(clue), text
        self.all = squares(1, len(text))
        self.blocks = groups("#+", text)
        self.ways = [groups("#+", way) for way in plain.placements(clue, text)]
        finished = [block for block in self.blocks if block == self.stretch(min(block))]
        self.unfinished = list((Counter(clue) - Counter(map(len, finished))).elements())
        self.room = squares(
            min(self.stretch(text.index("?") + 1)), max(self.stretch(text.rindex("?") + 1))
        )
        before = len(plain.runs(text[: min(self.room) - 1]))
        self.runs = self.clue[before : len(clue) - len(plain.runs(text[max(self.room) :]))]
        places = list(zip(*self.ways, strict=True))
        self.pushed = [(min(run, key=min), max(run, key=min)) for run in places]

    def block(self, square):
        return next(block for block in self.blocks if square in block)

    def stretch(self, square):
        return next(stretch for stretch in groups("[#?]+", self.text) if square in stretch)

    def gap(self, square):
        gap = self.stretch(square)
        assert not any(block <= gap for block in self.blocks)
        return gap

    def unfinished_for(self, block):
        return self.unfinished

    def reaches(self):
        return [(len(early), squares(min(early), max(late))) for early, late in self.pushed]

    def reaching(self, wanted):
        return [run for run, reach in self.reaches() if wanted <= reach]

    def next_run(self, side, run):
        """The outermost square of the room on that side, and the way inwards."""
        assert run == self.runs[0 if side == "start" else -1]
        return (min(self.room), 1) if side == "start" else (max(self.room), -1)


def between(one, other):
    return squares(min(one, other), max(one, other))


def around(block):
    return {min(block) - 1, max(block) + 1}


def laid_out(runs, start):
    return groups("#+", "." * (start - 1) + ".".join("#" * run for run in runs))


def zero(line, form):
    assert not line.clue
    return set(), line.all


def complete(line, form, runs, count):
    assert runs == line.clue == list(plain.runs(line.text)) and count == len(runs)
    return set(), line.all


def exact_fit(line, form, runs, count, room, first, last):
    assert runs == line.runs and count == len(runs)
    assert line.room == squares(first, last) and (form == "line") == (line.room == line.all)
    assert sum(runs) + count - 1 == room == len(line.room)
    filled = set().union(*laid_out(runs, first))
    return filled, line.room - filled


def overlap(line, form, runs, count, needed=None, room=None, slack=None):
    assert count == len(runs)
    if form == "slack":
        assert runs == line.runs and room == len(line.room)
        assert needed == sum(runs) + count - 1 == room - slack
        start = min(line.room)
        pushed = list(zip(laid_out(runs, start), laid_out(runs, start + slack), strict=True))
        assert all(pair in line.pushed for pair in pushed)
    else:
        unknown = set().union(*groups(r"\?", line.text))
        pushed = [(early, late) for early, late in line.pushed if early & late & unknown]
        assert runs == [len(early) for early, _ in pushed]
    return set().union(*(early & late for early, late in pushed)), set()


def edge(line, form, run, square, reach=None, limit=None):
    block = line.block(square)
    how, _, side = form.partition("_")
    if side:
        outermost, inwards = line.next_run(side, run)
        nearest = between(outermost, outermost + inwards * (run - 1))
        if how == "at":
            assert square == outermost
            return nearest, around(nearest)
        assert square in nearest and reach == outermost + inwards * (run - 1)
    else:
        owners = line.unfinished_for(block) if form == "shortest" else line.reaching(block)
        assert run == min(owner for owner in owners if owner >= len(block))
        assert limit in (min(line.stretch(square)), max(line.stretch(square)))
        assert len(between(limit, reach)) == run and square in between(limit, reach)
    return between(square, reach), set()


def anchored(line, side, run, square):
    """The next run has no room of its own on the outer side of this square."""
    outermost, _ = line.next_run(side, run)
    assert len(between(outermost, square)) - 1 < run + 1
    return line.block(square)


def cap(line, form, run, square):
    block = line.block(square)
    assert len(block) == run
    how, _, side = form.partition("_")
    if side:
        anchored(line, side, run, square)
        assert (how == "at") == (square == line.next_run(side, run)[0])
    else:
        assert run == max(line.unfinished if form == "longest" else line.reaching(block))
    return set(), around(block)


def small_gap(line, form, run, size, square):
    gap = line.gap(square)
    assert len(gap) == size < run
    if form in ("start", "end"):
        assert line.next_run(form, run)[0] in gap
    elif form == "shortest":
        assert run == min(line.unfinished)
    else:
        assert run == min(run for run, reach in line.reaches() if reach & gap)
    return set(), gap


def out_of_reach(line, form, run=None, square=None, reach=None, first=None, last=None):
    if form == "all":
        return set(), line.all.difference(*(reach for _, reach in line.reaches()))
    block = line.block(square)
    if form == "last":
        assert line.unfinished == [run]
        covers = set().union(*(own for way in line.ways for own in way if square in own))
        assert covers == squares(first, last)
        return set(), line.all - covers
    anchored(line, form, run, square)
    if form == "start":
        assert len(squares(reach, max(block))) == run
        return set(), squares(1, reach - 1)
    assert len(squares(min(block), reach)) == run
    return set(), line.all - squares(1, reach)


def join(line, form, run, first, last):
    one, other = line.block(first), line.block(last)
    assert one != other
    if form == "last":
        assert line.unfinished == [run]
    else:
        assert line.reaching(one) == line.reaching(other) == line.reaching(one | other) == [run]
    return squares(first, last), set()


def split(line, form, run, size, square):
    joined = line.block(square - 1) | {square} | line.block(square + 1)
    assert len(joined) == size and run == max(line.unfinished)
    assert all(size > own for own in ([run] if form == "longest" else line.reaching(joined)))
    return set(), {square}


def compare(line, form, ways=None):
    assert 2 <= ways == len(line.ways) <= 12 if form == "few" else len(line.ways) > 12
    filled = [set().union(*way) for way in line.ways]
    return set.intersection(*filled), line.all.difference(*filled)


CHECKS = {
    check.__name__.replace("_", "-"): check
    for check in (
        *(zero, exact_fit, overlap, complete, edge, cap),
        *(small_gap, out_of_reach, join, split, compare),
    )
}


def line_after(clue, text, key, values):
    """The line with the marks that the reason justifies. Fails when the reason is untrue."""
    _, technique, form = key.split(".")
    fill, cross = CHECKS[technique](Line(clue, text), form, **values)
    return "".join(
        mark if mark != "?" else "#" if square in fill else "." if square in cross else "?"
        for square, mark in enumerate(text, 1)
    )
