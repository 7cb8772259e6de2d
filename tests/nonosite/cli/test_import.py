"""`nono import`, from images to files that a site and the other commands read."""

import os
import random
import signal
import time
from pathlib import Path
from subprocess import PIPE, Popen

import pytest
from click.testing import CliRunner
from PIL import Image, ImageFilter, PngImagePlugin

from nonocore.explain.grading import grade
from nonosite.cli import main
from nonosite.puzzles.picture import Credit
from nonosite.puzzles.reader import read_pack, read_subfolders
from sites import NONO

HOUSE = (
    '<path fill="#c22" d="M50 3l47 40h-94z"/><path fill="#eb5" d="M13 43h74v54h-74z"/>'
    '<path fill="#248" d="M22 55h21v19h-21zM58 61h19v36h-19zM71 8h9v22l-9-8z"/>'
)
KEY = '<path fill-rule="evenodd" d="M3 50a24 24 0 1 1 47 7h21v17h9v-17h6v22h11v-34h-47a24 24 0 1 1-47 5zM18 50a9 9 0 1 0 0-1z"/>'  # noqa: E501
INKSCAPE = (
    '<metadata xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:cc="http://web.resource.org/cc/"'
    ' xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"><dc:creator><cc:Agent>'
    "<dc:title>Ann Lee</dc:title></cc:Agent></dc:creator>"
    '<cc:license rdf:resource="CC0"/></metadata>'
)


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def svg(name, body):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>'
    )
    return name


def run(*words, code=0):
    result = CliRunner().invoke(main, ["import", *words, "--to", "out"])
    assert result.exit_code == code, result.output
    return result.output


def written():
    return read_pack(Path("out"), expert=True).pictures


def test_each_image_becomes_a_fair_file_with_title_credit_and_reveal_and_is_on_a_sheet():
    output = run(svg("02-red_house.svg", INKSCAPE + HOUSE), svg("key.svg", KEY), "--licence", "MIT")
    house, key = written()
    assert (house.title, house.credit, len(house.palette)) == (
        "Red house",
        Credit("Ann Lee", "", "MIT"),
        3,
    )
    assert (key.title, key.palette, len(key.colours.paints) > 1) == ("Key", None, True)
    size = f"{key.puzzle.width}x{key.puzzle.height}"
    assert (
        f"[2/2] key.svg -> {key.file}: {size}, black and white, {grade(key.puzzle).level}" in output
    )
    assert Image.open(output.split("Contact sheet: ")[1].strip()).width > 1000
    assert read_subfolders(Path("out"), expert=False) == []
    assert CliRunner().invoke(main, ["solve", str(house.file)]).exit_code == 0


def test_an_svg_with_text_is_taken_though_a_build_refuses_it():
    run(svg("house.svg", HOUSE + '<text x="20" y="90" font-size="3">No 1</text>'), "--size=15")
    assert [each.key for each in written()] == ["house"]


def test_nothing_is_ever_replaced():
    run(svg("a/key.svg", KEY), svg("b/Key.svg", HOUSE), "--size", "15")
    assert sorted(each.file.name for each in written()) == ["Key-2.txt", "key.txt"]
    Path("out/key.txt").rename("out/key.non")
    before = {path: path.read_bytes() for path in Path("out").rglob("*.*")}
    output = run("a", "b", svg("house.svg", HOUSE), "--size", "12")
    assert "1 written, 2 already there" in output
    assert {path: path.read_bytes() for path in before} == before


def test_no_file_gets_a_name_that_a_build_passes_over():
    run(svg("README.svg", KEY), svg("~house.svg", HOUSE), "--size", "12")
    assert [each.file.name for each in written()] == ["house-puzzle.txt", "README-puzzle.txt"]


def test_ctrl_c_twice_while_the_workers_start_leaves_no_traceback_and_no_worker():
    names = [svg(f"{number}.svg", HOUSE) for number in range(20)]
    Path("out").mkdir()
    Path("out/0.txt").touch()
    command = [*NONO, "import", *names, "--to", "out", "--size", "12"]
    process = Popen(command, stdout=PIPE, stderr=PIPE, text=True, start_new_session=True)
    assert "exists already" in process.stdout.readline()
    for _ in range(2):
        time.sleep(0.1)
        os.killpg(process.pid, signal.SIGINT)
    # A worker that lived on would hold the pipes open.
    assert process.communicate(timeout=60)[1].strip() == "Aborted!"


def test_options_set_the_size_the_colours_and_the_grade():
    run(svg("a.svg", HOUSE), "--size", "24x16", "--colours", "1")
    run(svg("b.svg", HOUSE), "--size", "12-18", "--colours", "2", "--grade", "gentle")
    framed, gentle = written()
    assert (framed.puzzle.width, framed.puzzle.height, framed.palette) == (24, 16, None)
    assert all(row.startswith("...") and row.endswith("...") for row in framed.rows)
    assert gentle.side in (12, 15, 18) and len(gentle.palette) == 2
    assert grade(gentle.puzzle).level == "gentle"
    assert "has the grade tough" in run(
        svg("c.svg", HOUSE), "--size=10", "--grade=tough", "--colours=3", code=1
    )


def test_an_expert_puzzle_has_one_solution_and_needs_a_what_if():
    dots = '<circle cx="18" cy="18" r="16"/><circle cx="82" cy="82" r="16"/>'
    percent = svg("percent.svg", f'{dots}<path d="M0 88L88 0l12 12L12 100z"/>')
    assert "expert: true" in run(percent, "--size=10-12", "--grade=expert")
    assert grade(written()[0].puzzle).level == "expert"


def test_dates_pass_over_days_that_are_taken_and_images_that_fail():
    dates = "--start", "2027-01-04", "--every", "7", "--size", "12"
    run(svg("house.svg", HOUSE), *dates)
    run("house.svg", svg("blank.svg", ""), svg("key.svg", KEY), *dates, code=1)
    assert [each.file.name for each in written()] == ["2027-01-04-house.txt", "2027-01-11-key.txt"]


def test_a_mosaic_is_a_folder_of_fair_tiles():
    run(svg("house.svg", HOUSE), "--mosaic", "2x2", "--size", "20")
    (pack,) = read_subfolders(Path("out"), expert=False)
    assert [(each.side, each.tile.index) for each in pack.pictures] == [(10, n) for n in range(4)]
    assert "tile 1 comes out nearly blank" in run(
        svg("b.svg", HOUSE), "--mosaic=5x5", "--size=50", code=1
    )


def test_pixel_art_comes_through_exactly_with_its_credit():
    rows = ("......", ".aaab.", ".a..b.", ".abbb.", ".a....")
    image = Image.new("RGB", (6, 5))
    image.putdata([{".": (255,) * 3, "a": (0, 0, 0), "b": (255, 0, 0)}[s] for s in "".join(rows)])
    text = PngImagePlugin.PngInfo()
    text.add_text("Author", "Zoë")
    image.resize((60, 50), Image.Resampling.NEAREST).save("flag.png", pnginfo=text)
    run("flag.png")
    (flag,) = written()
    assert (flag.rows, flag.palette) == (rows, {"a": "#000000", "b": "#ff0000"})
    assert flag.credit.author == "Zoë"


def test_a_poor_image_is_named_and_left_out_and_the_rest_go_on():
    noise = Image.frombytes("RGB", (30, 30), random.Random(1).randbytes(2700))
    noise.resize((300, 300)).filter(ImageFilter.GaussianBlur(2)).save("photo.jpg")
    Path("notes.png").write_text("not an image")
    disc = svg("disc.svg", '<circle cx="50" cy="50" r="40"/>')
    output = run(
        "photo.jpg", "notes.png", "lost.png", disc, svg("key.svg", KEY), "--size=15", code=2
    )
    assert (
        "photo.jpg: no good puzzle" in output
        and "disc.svg: no good puzzle: it comes out as a blob" in output
    )
    assert "notes.png: this is not" in output and "lost.png: No such file" in output
    assert [each.key for each in written()] == ["key"]
    run(disc, "--size=15", "--keep-poor")
    assert [each.key for each in written()] == ["disc", "key"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--size=big", "is like 20, 15-25 or 20x15"),
        ("--size=101", "a side has 5 to 100"),
        ("--mosaic=1x2", "4 to 25 tiles"),
        ("--mosaic=2x2 --size=15x20", "do not divide"),
        ("--every=7", "needs --start"),
        ("--title=Key key.svg", "for one image"),
    ],
)
def test_a_bad_option_stops_it_before_anything_is_written(words, cause):
    assert cause in run(svg("key.svg", KEY), *words.split(), code=2)
    assert not Path("out").exists()
