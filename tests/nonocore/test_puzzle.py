from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import plain
from nonocore import Contradiction, Puzzle, generate, solve
from nonocore.solve import generator, one_colour_grid, small_grid


@st.composite
def pictures(draw):
    width = draw(st.integers(1, 8))
    return draw(st.lists(st.text("#.", min_size=width, max_size=width), min_size=1, max_size=8))


def test_an_id_lists_columns_first():
    puzzle = Puzzle([[1, 1], [1]], [[2], [], [1]])
    assert puzzle.id == "3x2:2//1/1.1/1"
    assert puzzle == Puzzle.from_picture(["#.#", "#.."])
    with pytest.raises(AttributeError):
        puzzle.rows = ()


@given(pictures())
def test_an_id_round_trips(picture):
    puzzle = Puzzle.from_picture(picture)
    assert plain.is_solution(puzzle, picture)
    assert Puzzle.from_id(puzzle.id) == puzzle


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "starts with its size"),
        ("5x5#123", "random seed"),
        ("101x1:", "1 to 100"),
        ("3x2:2//1/1.1", "needs 5 clues and this has 4"),
        ("3x2:2//x/1.1/1", "clue 3"),
        ("3x2:2//1/1.1/1,Cd", "fixed squares"),
        ("1x1:" + "1" * 50_000, "longer than"),
    ],
    ids=lambda text: text[:20],
)
def test_a_broken_id_names_its_fault(text, cause):
    with pytest.raises(ValueError, match=cause):
        Puzzle.from_id(text)


@pytest.mark.parametrize("whole", ["2x4:1/1/2///", "2x3:/1/1//"])
def test_an_id_whose_last_slashes_were_trimmed_is_whole_again(whole):
    assert Puzzle.from_id(whole.rstrip("/")).id == Puzzle.from_id(whole[:-1]).id == whole


def test_a_ragged_picture_names_the_row():
    with pytest.raises(ValueError, match="row 2 has 1 squares, expected 2"):
        Puzzle.from_picture(["##", "#"])


@given(pictures(), st.randoms())
def test_solve_agrees_with_plain_line_logic(picture, random):
    true = Puzzle.from_picture(picture)
    shuffled = Puzzle(random.sample(true.rows, true.height), true.cols)
    for puzzle in (true, shuffled):
        expected = plain.solve(puzzle)
        if expected is None:
            with pytest.raises(Contradiction):
                solve(puzzle)
        else:
            assert solve(puzzle).grid == expected
            assert solve(puzzle).solved == ("?" not in "".join(expected))


def test_small_grids_and_lanes_agree_on_marks_sweeps_and_broken_lines():
    def outcome(settle, rows, cols):
        try:
            return settle(rows, cols)
        except Contradiction as error:
            return str(error), error.axis

    draw, endings = Random(0), set()
    for _ in range(2000):
        height, width = (draw.randint(1, small_grid.MAX_SIDE) for _ in "hw")
        picture = ["".join(draw.choices("#.", (3, 2), k=width)) for _ in range(height)]
        clues = [list(axis) for axis in Puzzle.from_picture(picture).lengths]
        if draw.random() < 0.4:
            slipped = draw.choice(clues)
            slipped[draw.randrange(len(slipped))] = (draw.randint(1, 9), 1)[: draw.randint(0, 2)]
        found = outcome(small_grid.settle, *clues)
        assert found == outcome(one_colour_grid.settle_in_lanes, *clues), clues
        endings.add(found[1])
    assert endings >= {"row", "column", 0, 1, 2, 5}


@pytest.mark.parametrize("size", [(1, 1), (5, 5), (10, 10), (15, 15), (7, 30), (100, 100)])
def test_generated_puzzles_are_line_solvable(size):
    puzzle = generate(*size, seed=1)
    assert (puzzle.width, puzzle.height) == size
    assert plain.is_solution(puzzle, solve(puzzle).grid)
    assert puzzle == generate(*size, seed=1)


@pytest.mark.parametrize(("side", "rate"), [(5, 0.89), (10, 0.71), (15, 0.29)])
def test_survival_rates(side, rate):
    assert generator.survival_rate(side, side, tries=600) == pytest.approx(rate, abs=0.06)


def test_generate_gives_up_clearly(monkeypatch):
    monkeypatch.setattr(generator, "_DENSITIES", ((100, 0.25),))
    with pytest.raises(ValueError, match="none of 500 random 20×20 grids"):
        generate(20, 20, seed=1)
