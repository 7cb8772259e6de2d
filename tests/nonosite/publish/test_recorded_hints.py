"""Recorded hints, and the page's replay of them, held to the solver."""

import json
import random
import subprocess

import pytest

import sites
from nonocore import Puzzle, hint, solve, solve_line
from nonosite.publish import recorded_hints
from nonosite.publish.recorded_hints import hint_files
from nonosite.puzzles.catalogue import load_catalogue
from nonosite.puzzles.catalogue.library import load_library

REPLAY = """
import { readFileSync } from "node:fs";
const { recordedHint } = await import(process.argv[1]);
const cases = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(cases.map((each) => recordedHint(...each))));
"""


def recordings(files):
    return {id: recording for file in files for id, recording in json.loads(file).items()}


def replayed(cases):
    """What the page's own code offers for each (recording, grid, width)."""
    module = (sites.REPOSITORY / "site_src/nonosite/web/js/model/advice.js").as_uri()
    command = ["node", "--input-type=module", "--eval", REPLAY, module]
    return json.loads(subprocess.check_output(command, input=json.dumps(cases), text=True))


def rows_of(grid, width):
    return ["".join(grid[at : at + width]) for at in range(0, len(grid), width)]


def assert_sound(puzzle, grid, step):
    """The step shows only marks that are on the board, and its line alone forces its cells."""
    is_row, index, width = step["axis"] == "row", step["index"], puzzle.width
    line = "".join(grid[index * width : (index + 1) * width] if is_row else grid[index::width])
    shown = step["figure"][0]["line"]
    assert all(mark in ("?", on_board) for mark, on_board in zip(shown, line, strict=True))
    clue = (puzzle.rows if is_row else puzzle.cols)[index]
    if step["technique"] == "shared-colour":
        return  # It reads the crossing clues too; the colour hints' own tests hold it to them.
    forced = solve_line(clue, shown)
    assert all(forced[col if is_row else row] == mark for row, col, mark in step["cells"])


@pytest.fixture(scope="module")
def sample():
    catalogue = load_catalogue()
    library = [picture for picture in load_library() if picture.side <= 20]
    pictures = [*catalogue.dailies[::40], *catalogue.unlimited[15][::90], *library[::40]]
    found = recordings(hint_files(picture.puzzle for picture in pictures).values())
    return [(picture.puzzle, found[picture.puzzle.id]) for picture in pictures]


def test_every_published_recording_is_sound_step_by_step_and_wins(built_site):
    """A sound step stays sound on any correct board that holds the steps before it."""
    found = recordings(path.read_bytes() for path in built_site.glob("assets/**/hints/*.json"))
    catalogue = load_catalogue()
    pictures = [*catalogue.dailies, *sum(catalogue.unlimited.values(), ()), *load_library()]
    assert {p.puzzle.id for p in pictures if max(len(p.rows), len(p.rows[0])) <= 20} <= set(found)
    for id, recording in found.items():
        puzzle = Puzzle.from_id(id)
        assert recording["solution"] == "".join(solve(puzzle).grid)
        grid = ["?"] * (puzzle.width * puzzle.height)
        for step in recording["steps"]:
            assert_sound(puzzle, grid, step)
            for row, col, mark in step["cells"]:
                grid[row * puzzle.width + col] = mark
        assert "".join(grid).replace("?", ".") == recording["solution"]


def test_from_any_correct_position_the_page_offers_a_sound_step_that_marks_something(sample):
    chance = random.Random(1)
    puzzles, cases = [], []
    for puzzle, recording in sample:
        for share in (0, 0.2, 0.5, 0.8, 0.95):
            grid = [mark if chance.random() < share else "?" for mark in recording["solution"]]
            if hint(puzzle, rows_of(grid, puzzle.width)):
                puzzles.append(puzzle)
                cases.append((recording, "".join(grid), puzzle.width))
    assert len(cases) > 50
    for puzzle, (_, grid, width), step in zip(puzzles, cases, replayed(cases), strict=True):
        assert_sound(puzzle, grid, step)
        assert any(grid[row * width + col] == "?" for row, col, _ in step["cells"])


def test_the_page_names_the_same_mistake_as_python(sample):
    chance = random.Random(2)
    expected, cases = [], []
    for puzzle, recording in sample:
        for slips in (1, 3, 12):
            grid = ["?"] * len(recording["solution"])
            for cell in chance.sample(range(len(grid)), slips):
                is_empty = recording["solution"][cell] == "."
                grid[cell] = ("a" if puzzle.palette else "#") if is_empty else "."
            expected.append(vars(hint(puzzle, rows_of(grid, puzzle.width))))
            cases.append((recording, "".join(grid), puzzle.width))
    assert replayed(cases) == json.loads(json.dumps(expected))


def test_a_new_puzzle_changes_one_file_and_a_large_one_none():
    puzzles = [picture.puzzle for picture in load_catalogue().unlimited[5][:31]]
    before, after = hint_files(puzzles[:30]), hint_files(puzzles)
    assert before.keys() == after.keys()
    assert sum(before[name] != after[name] for name in before) == 1
    assert hint_files([*puzzles, Puzzle.from_picture(["#" * 21])]) == after


def test_a_second_build_records_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("NONO_CACHE_DIR", str(tmp_path))
    puzzles = [Puzzle.from_picture(["##.", "###"])]
    first = hint_files(puzzles)
    recorded_hints._file_of.cache_clear()
    monkeypatch.delattr(recorded_hints.hints, "walk")
    assert hint_files(puzzles) == first
