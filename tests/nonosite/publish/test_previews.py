"""The image that stands for a shared link."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops

from nonocore import Puzzle
from nonosite.publish.sharing.drawing import draw_preview


def opened(*arguments):
    return Image.open(BytesIO(draw_preview(*arguments))).convert("RGB")


def test_the_grid_is_empty_and_the_clues_are_there():
    rows = ["###", "#..", "##."]
    puzzle = Puzzle.from_picture(rows)
    full = Puzzle.from_picture(["#.#", "###", "#.#"])
    empty, solved = opened(puzzle), opened(puzzle, rows)
    grid = ImageChops.difference(empty, solved).getbbox()
    inks = {colour: count for count, colour in empty.crop(grid).getcolors()}
    assert inks[255, 255, 255] > 0.95 * sum(inks.values())
    assert empty != opened(full)
    turned = opened(Puzzle.from_picture(rows[::-1]))
    assert turned != empty
    assert turned.crop(grid) == empty.crop(grid)


def test_a_colour_clue_has_its_colour():
    palette = {letter: f"#{index * 20:02x}8040" for index, letter in enumerate("abcdefghijkl")}
    image = opened(Puzzle.from_picture(["abcdef", "ghijkl"], palette))
    assert {f"#{bytes(colour).hex()}" for _, colour in image.getcolors()} > {*palette.values()}


@pytest.mark.parametrize(
    ("rows", "palette"),
    [
        (["#"], None),
        (["#" * 100], None),
        (["#." * 50, ".#" * 50] * 50, None),
        (["ab" * 50, "ba" * 50] * 50, {"a": "#008080", "b": "#ffd700"}),
    ],
)
def test_any_puzzle_fits_the_image(rows, palette):
    image = opened(Puzzle.from_picture(rows, palette))
    assert image.size == (1200, 630)
    assert len(image.crop((0, 0, 1200, 20)).getcolors()) == 2
