import json
from collections import Counter

import pytest
from click.testing import CliRunner

from nonosite.pipeline import quiz
from nonosite.puzzles.catalogue import load_catalogue


@pytest.fixture(scope="module")
def catalogue():
    return load_catalogue()


def test_a_question_offers_four_names_of_one_kind(catalogue):
    pictures = catalogue.dailies + sum(catalogue.unlimited.values(), ())
    kinds = {picture.names["en"]: picture.kind for picture in pictures}
    asked = quiz.questions(catalogue, seed=1)
    sizes = Counter(len(question.picture.rows) for question in asked)
    assert sizes == {5: len(catalogue.unlimited[5]), 10: 100, 15: 100}
    for question in asked:
        assert len(set(question.options)) == 4
        assert {kinds[name] for name in question.options} == {question.picture.kind}
    assert min(Counter(question.letter for question in asked)[letter] for letter in "ABCD") > 40


def test_the_seed_decides_the_quiz(catalogue):
    assert quiz.questions(catalogue, 1) == quiz.questions(catalogue, 1)
    assert quiz.questions(catalogue, 1) != quiz.questions(catalogue, 2)


def test_the_key_is_kept_apart_from_the_sheets(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(quiz, "SAMPLE", 2)
    assert CliRunner().invoke(quiz.main, ["write", "quiz", "quiz/key.json"]).exit_code == 2
    assert CliRunner().invoke(quiz.main, ["write", "quiz", "key.json"]).exit_code == 0
    assert sorted(path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*.*")) == [
        "key.json",
        "quiz/black-and-white/instructions.txt",
        "quiz/black-and-white/sheet-01.png",
        "quiz/colour/instructions.txt",
        "quiz/colour/sheet-01.png",
    ]
    key = json.loads((tmp_path / "key.json").read_text())
    assert [side for side, _ in key.values()] == [5, 5, 10, 10, 15, 15]


@pytest.mark.parametrize(
    ("answers", "output"),
    [
        ("1 A\n2. c\n\n3 E\n4 D", "5×5: 2 of 4 right (50%), 1 wrong, 1 none fits"),
        ("1 A\n2 B\n4 D", "no answer to 3"),
        ("1 A\n1 B", "answers.txt:2: 1 is answered twice"),
        ("1 cat", "answers.txt:1: expected a number and a letter"),
    ],
)
def test_scoring(tmp_path, monkeypatch, answers, output):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "key.json").write_text(json.dumps({n: [5, c] for n, c in enumerate("ABCD", 1)}))
    (tmp_path / "answers.txt").write_text(answers)
    assert output in CliRunner().invoke(quiz.main, ["score", "key.json", "answers.txt"]).output
