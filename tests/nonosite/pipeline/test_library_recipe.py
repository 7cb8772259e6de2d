import re

import numpy as np
import pytest

from nonocore import Puzzle, solve
from nonosite.pipeline.library.fitting import cover, fit_grid
from nonosite.pipeline.library.inked import inked
from nonosite.pipeline.library.mending import mended
from nonosite.pipeline.library.painted import painted
from nonosite.pipeline.library.reveal import revealed


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>'


# A wall with three windows, in ink and in colour.
WINDOWS = "M11 13h17v44h-17zM41 13h18v44h-18zM72 13h17v44h-17z"
WALL = svg(f'<path fill-rule="evenodd" d="M0 0h100v70h-100z{WINDOWS}"/>')
RED_WALL = svg(f'<path fill="#c00" d="M0 0h100v70h-100z"/><path fill="#08f" d="{WINDOWS}"/>')


def rows(marks):
    return ["".join(row) for row in np.where(marks, "#", ".")]


def test_the_grid_snaps_to_a_line_that_an_even_grid_would_split():
    layers = np.zeros((1, 100, 100))
    layers[0, :, 46:55] = 1
    shares = cover(layers, fit_grid(layers, 10, mirrored=False))[0]
    assert shares.shape == (10, 10)
    assert sorted(shares[0]) == [0] * 9 + [1]


@pytest.mark.parametrize("side", [20, 25])
def test_a_mirrored_grid_is_symmetric(side):
    layers = np.random.default_rng(1).random((1, 150, 223))
    down, across = fit_grid(layers, side, mirrored=True)
    assert (len(down) - 1, len(across) - 1) == (round(side * 150 / 223), side)
    assert (across[0], across[-1]) == (0, 223)
    assert np.abs(np.diff(across) - np.diff(across)[::-1]).max() <= 1


def test_mending_changes_only_a_doubtful_square():
    def mend(lead):
        votes = np.stack([-np.array(lead), lead])
        return mended(votes, False, lambda marks: Puzzle.from_picture(rows(marks)))

    assert rows(mend([[0.5, -0.1], [-0.5, 0.5]])) == ["##", ".#"]
    assert mend([[0.5, -0.5], [-0.5, 0.5]]) is None


def test_a_picture_is_oblong_like_its_art_and_takes_its_twins_colours():
    picture = inked(WALL, 20)
    sketch = revealed(picture, RED_WALL)
    assert sketch.rows[0] == "#" * 20
    assert re.fullmatch(r"#+(\.+#+){3}", sketch.rows[7]) and sketch.rows[7] == sketch.rows[7][::-1]
    assert solve(Puzzle.from_picture(sketch.rows)).solved and len(sketch.rows) == 14
    assert [sketch.squares[7][col].colour for col in (0, 3)] == ["#cc0000", "#0088ff"]


def test_a_twin_of_another_shape_gives_only_its_main_colour():
    twin = svg('<path fill="#c00" d="M0 0h100l-100 70z"/><path fill="#08f" d="M0 0h30v30h-30z"/>')
    sketch = revealed(inked(WALL, 20), twin)
    assert {square.colour for row in sketch.squares for square in row if square.filled} == {
        "#cc0000"
    }


@pytest.mark.parametrize("path", ["M0 0h100v20h-100z", "M0 0h100l-100 100z"])
def test_a_sliver_or_a_blob_is_no_picture(path):
    assert inked(svg(f'<path d="{path}"/>'), 20) is None


def blocks(*colours):
    """A square cut into upright stripes, with one corner left out."""
    width = 100 / len(colours)
    return "".join(
        f'<path fill="{colour}" d="M{n * width} {0 if n else 70}h{width}V100h-{width}z"/>'
        for n, colour in enumerate(colours)
    )


def test_close_colours_become_one_and_five_is_the_most():
    made = painted(svg(blocks("#0033cc", "#0033cc", "#cc0000", "#c81008")), 20)
    assert made.rows[-1] == "b" * 10 + "a" * 10 and made.palette["b"] == "#0033cc"
    seven = blocks("#0033cc", "#cc0000", "#00aa00", "#ffcc00", "#cc00cc", "#00cccc", "#663300")
    assert len(painted(svg(seven), 20).palette) == 5
    assert painted(svg(blocks("#cc0000", "#c81008")), 15) is None


def test_white_and_black_are_greyed_on_the_board_and_true_in_the_reveal():
    made = painted(svg(blocks("#cc0000", "#ffffff", "#1e2231")), 15)
    assert {square.colour for square in made.sketch.squares[-1]} == {
        "#cc0000",
        "#ffffff",
        "#1e2231",
    }
    assert len(made.palette) == 3 and "#cc0000" in made.palette.values()
    assert not {"#ffffff", "#1e2231"} & {*made.palette.values()}


def test_white_inside_other_colours_is_left_empty():
    eye = '<path fill="#fff" d="M60 30h30v30h-30z"/>'
    made = painted(svg(blocks("#0033cc", "#cc0000") + eye), 10)
    assert (made.rows[4], len(made.palette)) == (".....a...a", 2)
    assert [made.sketch.squares[4][col].colour for col in (0, 7)] == [None, "#ffffff"]
