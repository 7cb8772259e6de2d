"""`nono convert` to SVG and PNG."""

from xml.etree import ElementTree

import pytest
from click.testing import CliRunner
from PIL import Image

from nonosite.cli import main

PICTURE = ["##.", "###", "#.#"]
CLUES = "width 3\nheight 3\nrows\n2\n3\n1,1\ncolumns\n3\n2\n2\n"
COLOUR = "color a #008080\ncolor b #ffd700\nwidth 2\nheight 1\nrows\n1a,1b\ncolumns\n1a\n1b\n"


@pytest.fixture
def convert(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda words, text=CLUES: CliRunner().invoke(
        main, ["convert", "-", *words.split()], text
    )


def texts(svg):
    return [element.text for element in ElementTree.fromstring(svg).findall("{*}text")]


def test_the_puzzle_has_its_clues_and_credit_but_not_its_name(convert):
    svg = convert("--to svg", f'title "Boot"\nby "A <b>"\nlicense CC-BY-4.0\n{CLUES}').stdout
    *numbers, credit = texts(svg)
    assert sorted(numbers) == sorted("2311322")
    assert credit == "A <b>, CC-BY-4.0"
    assert "Boot" not in svg


def test_the_answer_is_the_picture_with_squares_of_5_mm_at_300_dpi(convert):
    assert convert("a.png --answer").exit_code == 0
    image = Image.open("a.png").convert("L")
    dots = [round((3.5 + 5 * square) * 300 / 25.4) for square in range(3)]
    assert ["".join(".#"[image.getpixel((x, y)) < 128] for x in dots) for y in dots] == PICTURE


def test_a_png_shows_the_numbers(convert):
    convert("a.png")
    image = Image.open("a.png").convert("L")
    assert image.crop((0, 0, image.width, 50)).getextrema()[0] < 40


def test_colours_are_drawn_or_become_symbols(convert):
    assert "#008080" in convert("--to svg", COLOUR).stdout
    symbols = convert("--to svg --symbols --answer", COLOUR).stdout
    assert "#008080" not in symbols
    shapes = ElementTree.fromstring(symbols).findall("{*}polygon")
    assert len({len(shape.get("points").split()) for shape in shapes}) == 2


def test_an_ambiguous_puzzle_has_no_answer_to_draw(convert):
    result = convert("a.svg --answer", "width 2\nheight 2\nrows\n1\n1\ncolumns\n1\n1\n")
    assert "no one picture" in result.stderr


def test_drawing_options_are_refused_for_other_formats(convert):
    assert "are for SVG and PNG" in convert("a.non --answer").stderr
