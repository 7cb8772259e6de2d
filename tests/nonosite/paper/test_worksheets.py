from datetime import date

import pytest
from click.testing import CliRunner
from pypdf import PdfReader

from nonocore import Puzzle
from nonosite.cli import main
from nonosite.mkdocs_plugin.config_file import site_content
from nonosite.paper.steps import panels

NAME = "Łódź Ğöç Σοφία Їжак <b>"
NON = f'title "{NAME}"\nby Zoë\nrows\n1 1\n1\ncolumns\n2\n0\n1'


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.non").write_text(NON, encoding="utf-8")
    (tmp_path / "bad.txt").write_text("#.\n.#")
    return tmp_path


def run(arguments):
    return CliRunner().invoke(main, ["print", *arguments.split()])


def pages(arguments):
    result = run(arguments)
    assert result.exit_code == 0, result.output
    return PdfReader("nonograms.pdf").pages


def texts(arguments):
    return [page.extract_text() for page in pages(arguments)]


def test_the_name_is_only_on_the_answer_page_and_in_any_european_alphabet():
    puzzle, answer, steps = texts("a.non --steps")
    assert "by Zoë" in puzzle
    assert [NAME in text for text in (puzzle, answer, steps)] == [False, True, False]
    assert "Row 1: Exact fit\nFill squares 1 and 3." in steps


def test_dates_come_from_the_schedule():
    puzzles, answers = texts("--date 2027-02-28 --days 2")
    assert "March" in puzzles
    assert f"Puzzle 2: {site_content().schedule.on(date(2027, 3, 1)).names['en']}" in answers


@pytest.mark.parametrize(
    ("options", "counts"),
    [("--size 5", [6, 1]), ("--size 25", [1] * 7), ("--per-page 2", [2, 2, 2, 1])],
)
def test_how_many_share_a_page(options, counts):
    found = texts(f"--random 7 --seed 1 --no-answers {options}")
    assert [text.count("Puzzle ") for text in found] == counts


@pytest.mark.parametrize(("paper", "size"), [("A4", (595, 842)), ("letter", (612, 792))])
def test_paper_sizes(paper, size):
    box = pages(f"a.non --paper {paper}")[0].mediabox
    assert (round(box.width), round(box.height)) == size


def test_a_seed_gives_the_same_file(folder):
    run("--random 2 --seed 1 -o a.pdf")
    run("--random 2 --seed 1 -o b.pdf")
    assert (folder / "a.pdf").read_bytes() == (folder / "b.pdf").read_bytes()


def test_a_long_title_is_cut_short():
    assert "W…" in texts(f"a.non --title {'W' * 500}")[0]


def test_the_steps_end_at_the_picture():
    picture = ["###.", "####", "#..."]
    cells = [cell for panel in panels(Puzzle.from_picture(picture)) for cell in panel.step.cells]
    assert all(picture[row][col] == mark for row, col, mark in cells)
    assert sum(mark == "#" for *_, mark in cells) == 8


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "nothing to print"),
        ("a.non bad.txt", "bad.txt: the puzzle is not line-solvable"),
        (".", "bad.txt: the puzzle is not line-solvable"),
        ("missing.non", "missing.non: No such file"),
        ("a.non -o bad.txt", "add --force"),
        ("--random 1 --size 31x2 --steps", "sides up to 30"),
    ],
)
def test_refusals_write_nothing(folder, arguments, message):
    result = run(arguments)
    assert result.exit_code == 2
    assert message in result.stderr
    assert not (folder / "nonograms.pdf").exists()
