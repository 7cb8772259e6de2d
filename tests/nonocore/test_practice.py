import pytest

import plain
from nonocore.practice import exercise
from nonocore.techniques import TECHNIQUES, easiest_step


@pytest.mark.parametrize("technique", TECHNIQUES)
@pytest.mark.parametrize("stage", [{}, {"harder": True, "long": True}], ids=["first", "later"])
def test_exercises_need_their_technique_and_have_the_whole_answer(technique, stage):
    made = [exercise(technique, seed, **stage).as_json() for seed in range(12)]
    assert len({(str(one["clue"]), one["line"]) for one in made}) > 4
    for one in made:
        clue, line, answer = one["clue"], one["line"], one["answer"]
        assert len(line) in (range(12, 16) if stage else range(8, 11))
        assert easiest_step(clue, line).technique == technique == one["technique"]
        assert line != answer == plain.solve_line(clue, line)
        assert set(one["examples"]) <= set(plain.placements(clue, line))
        for cell in (cell for cell, mark in enumerate(answer) if mark == "?"):
            assert {example[cell] for example in one["examples"]} == {"#", "."}


def test_a_seed_gives_the_same_exercise_again():
    assert exercise("edge", 7) == exercise("edge", 7) != exercise("edge", 8)


def test_an_unknown_technique_is_refused():
    with pytest.raises(ValueError, match="no technique 'guess'"):
        exercise("guess", 1)
