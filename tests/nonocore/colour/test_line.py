from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import plain_colour as plain
from nonocore import Contradiction, InvalidInput, count_placements, placements, solve_line


def assert_agrees(clue, line):
    expected = plain.placements(clue, line)
    assert list(placements(clue, line)) == expected, (clue, line)
    assert count_placements(clue, line) == len(expected)
    if expected:
        assert solve_line(clue, line) == plain.solve_line(clue, line), (clue, line)
    else:
        with pytest.raises(Contradiction):
            solve_line(clue, line)


@pytest.mark.parametrize(("length", "colours"), [(1, "ab"), (2, "abc"), (3, "abc"), (4, "ab")])
def test_every_clue_on_every_short_line(length, colours):
    clues = {plain.runs(cells) for cells in product(f".{colours}", repeat=length + 1)}
    for clue, marks in product(clues, product(f".?{colours}", repeat=length)):
        assert_agrees(clue, "".join(marks))


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.lists(st.tuples(st.sampled_from("..aabl"), st.sampled_from("=????.a")), max_size=14))
def test_longer_lines(squares):
    solution = "".join(mark for mark, _ in squares) + "."
    line = "".join(mark if shown == "=" else shown for mark, shown in squares) + "?"
    assert_agrees(plain.runs(solution), line)


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(st.lists(st.tuples(st.sampled_from(".##"), st.booleans()), min_size=30, max_size=100))
def test_one_colour_is_black_and_white(squares):
    clue = plain.runs("".join(mark for mark, _ in squares).replace("#", "a"))
    line = "".join(mark if shown else "?" for mark, shown in squares)
    expected = solve_line([run for run, _ in clue], line)
    assert solve_line(clue, line.replace("#", "a")) == expected.replace("#", "a")


def test_twelve_colours_touch_and_a_page_starts_anywhere():
    clue = [(8, colour) for colour in "abcdefghijkl"]
    assert count_placements(clue, "?" * 100) == 1820  # 4 spare squares in 13 places
    assert next(placements(clue, "?" * 100, 1819)).startswith("....aaaaaaaab")
    assert solve_line([[2, "a"], [1, "b"]], "???") == "aab"


@pytest.mark.parametrize("ask", [solve_line, count_placements, placements])
@pytest.mark.parametrize(
    ("clue", "line", "cause"),
    [
        ([(1, "m")], "??", "a letter from a to l"),
        ([(1, "ab")], "??", "a letter from a to l"),
        ([(0, "a")], "??", "a letter from a to l"),
        ([(1, "a"), 1], "???", "a letter from a to l"),
        ([1, (1, "a")], "???", "a letter from a to l"),
        ([(1, "a")], "?#", "square 2 is '#'; marks are a to l"),
        ([1], "?a", "square 2 is 'a'; marks are #"),
    ],
)
def test_bad_input(ask, clue, line, cause):
    with pytest.raises(InvalidInput, match=cause):
        ask(clue, line)
