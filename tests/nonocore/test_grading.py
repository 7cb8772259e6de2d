from collections import Counter

import pytest

from nonocore import Contradiction, Puzzle
from nonocore.grading import LEVELS, Grade, grade
from nonosite.puzzles.catalogue import load_catalogue


def test_a_puzzle_of_exact_fits_is_gentle():
    assert grade(Puzzle.from_picture(["###", "#.#", "###"])) == Grade(
        "gentle", 1, ("exact-fit",), solvable=True
    )


def test_a_puzzle_where_line_logic_stalls_is_tough_and_not_solvable():
    assert grade(Puzzle.from_picture(["#.", ".#"])) == Grade("tough", 0, (), solvable=False)


def test_clues_that_disagree_are_a_contradiction():
    with pytest.raises(Contradiction, match="column 1"):
        grade(Puzzle([[1]], [[]]))


def test_the_dailies_spread_over_the_levels_and_harder_ones_take_more():
    grades = [grade(daily.puzzle) for daily in load_catalogue().dailies]
    counts = Counter(found.level for found in grades)
    print(counts)
    assert all(0.05 <= counts[level] / len(grades) <= 0.5 for level in LEVELS), counts
    for measure in (lambda found: found.sweeps, lambda found: len(found.techniques)):
        means = [
            sum(measure(found) for found in grades if found.level == level) / counts[level]
            for level in LEVELS
        ]
        assert means == sorted(means)
