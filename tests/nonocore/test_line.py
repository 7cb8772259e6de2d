from itertools import islice, product
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

import plain
from nonocore import Contradiction, count_placements, placements, solve_line


@pytest.mark.parametrize(
    ("clue", "line", "count", "forced"),
    [
        ([8], "??????????", 3, "??######??"),
        ([7], "??????????", 4, "???####???"),
        ([3], "?????", 3, "??#??"),
        ([4, 3], "??????????", 6, "??##???#??"),
        ([5, 4, 3], "???????????????", 4, "?####??###??##?"),
        ([7, 6], "???????????????", 3, "?######??#####?"),
        ([3, 3], "??????????", 10, "??????????"),
        ([2, 2], "??????????", 21, "??????????"),
        ([2, 2], "?????", 1, "##.##"),
        ([1, 2, 1], "??????", 1, "#.##.#"),
        ([1, 2], "?#??#", 1, ".#.##"),
        ([], "???", 1, "..."),
        ([0], "???", 1, "..."),
    ],
)
def test_known_lines(clue, line, count, forced):
    assert solve_line(clue, line) == forced
    assert count_placements(clue, line) == count


@pytest.mark.parametrize("length", range(1, 8))
def test_every_short_line_agrees_with_brute_force(length):
    for clue in plain.lines_by_clue(length + 1):
        for line in map("".join, product("#.?", repeat=length)):
            expected = plain.placements(clue, line)
            assert list(placements(clue, line)) == expected
            assert count_placements(clue, line) == len(expected)
            try:
                forced = solve_line(clue, line)
            except Contradiction:
                forced = None
            assert forced == plain.solve_line(clue, line)


@st.composite
def part_marked_lines(draw):
    length = draw(st.integers(1, 100))
    truth = draw(st.text("#.", min_size=length, max_size=length))
    shown = draw(st.sets(st.integers(0, length - 1)))
    return plain.runs(truth), "".join(m if i in shown else "?" for i, m in enumerate(truth))


@given(part_marked_lines())
def test_a_square_is_forced_exactly_when_its_other_mark_leaves_no_placement(case):
    clue, line = case
    for cell, mark in enumerate(solve_line(clue, line)):
        if line[cell] == "?":
            possible = [
                m for m in "#." if count_placements(clue, line[:cell] + m + line[cell + 1 :])
            ]
            assert possible == (["#", "."] if mark == "?" else [mark])


@given(part_marked_lines(), st.data())
def test_any_page_holds_placements_in_order(case, data):
    clue, line = case
    start = data.draw(st.integers(0, count_placements(clue, line) - 1))
    page = list(islice(placements(clue, line, start), 5))
    assert page == sorted(set(page))
    assert page[1:] == list(islice(placements(clue, line, start + 1), 4))
    for placement in page:
        assert plain.runs(placement) == clue
        assert all(mark in ("?", cell) for mark, cell in zip(line, placement, strict=True))


def test_the_last_of_ten_to_the_twentieth_placements():
    clue, line = [1] * 28, "?" * 100
    count = count_placements(clue, line)
    assert count == comb(73, 28) > 10**20
    assert list(placements(clue, line, count - 1)) == [(".#" * 28).rjust(100, ".")]
    assert list(placements(clue, line, count)) == []


def test_a_clue_too_long_says_what_it_needs():
    with pytest.raises(Contradiction, match="needs 5 squares and the line has 4"):
        solve_line([2, 2], "????")
    with pytest.raises(Contradiction):
        solve_line([10**12], "????")
    assert count_placements([10**12], "????") == 0


@pytest.mark.parametrize("function", [solve_line, count_placements, placements])
@pytest.mark.parametrize(
    ("clue", "line", "cause"),
    [
        ([1], "?" * 101, "1 to 100 squares"),
        ([1], "", "1 to 100 squares"),
        ([1], "??x", "square 3 is 'x'"),
        ([1, 0], "???", "whole number from 1"),
        ([1.5], "???", "whole number from 1"),
        ("12", "???", "list of run lengths"),
    ],
)
def test_bad_input_is_named_and_is_no_contradiction(function, clue, line, cause):
    with pytest.raises(ValueError, match=cause) as raised:
        function(clue, line)
    assert not isinstance(raised.value, Contradiction)
