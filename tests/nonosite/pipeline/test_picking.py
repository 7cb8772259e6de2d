import io
import re
from functools import partial

import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

from nonocore import Puzzle, solve
from nonosite.pipeline.carve import OUTSIDE, draw
from nonosite.pipeline.colour import distances, lab_of
from nonosite.pipeline.picking.cartoon import Cartoon
from nonosite.pipeline.picking.drawing import NoPuzzle, drawing_of
from nonosite.pipeline.picking.fairness import WHOLE, unsettled
from nonosite.pipeline.picking.finishing import finished
from nonosite.pipeline.picking.grid import cover, fit_grid
from nonosite.pipeline.picking.mending import mended
from nonosite.pipeline.picking.painting import APART
from nonosite.pipeline.picking.plan import Plan
from nonosite.pipeline.picking.reveal import laid_over, revealed
from nonosite.pipeline.picking.search import Wanted, best
from nonosite.pipeline.picking.tinting import Tint, tinted
from nonosite.pipeline.picking.tries import Try
from nonosite.puzzles.picture import Picture


def drawn(body):
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>'
    return draw(svg, 300).crop((-20, -20, 330, 330))


def picked(body, side, colours=None):
    drawing = drawing_of(drawn(body))
    (found,) = best(drawing, Wanted([side], colours))
    return finished(found, Picture("it", "own", {}, ()), drawing)


def paint_at(picture, row, col):
    return picture.colours.paints[int(picture.colours.rows[row][col], 16)]


def is_near(paint, other):
    return all(
        abs(a - b) <= 4 for a, b in zip(*map(bytes.fromhex, (paint[1:], other[1:])), strict=True)
    )


# A wall with three windows, in ink and in colour.
WINDOWS = "M11 13h17v44h-17zM41 13h18v44h-18zM72 13h17v44h-17z"
WALL = f'<path fill-rule="evenodd" d="M0 0h100v70h-100z{WINDOWS}"/>'
RED_WALL = f'<path fill="#c00" d="M0 0h100v70h-100z"/><path fill="#8cf" d="{WINDOWS}"/>'


def test_the_grid_snaps_to_a_line_that_an_even_grid_would_split():
    layers = np.zeros((1, 100, 100))
    layers[0, :, 46:55] = 1
    shares = cover(layers, fit_grid(layers, 10, 10, mirrored=False))[0]
    assert sorted(shares[0]) == [0] * 9 + [1]


@pytest.mark.parametrize("side", [20, 25])
def test_a_mirrored_grid_is_symmetric(side):
    layers = np.random.default_rng(1).random((1, 150, 223))
    down, across = fit_grid(layers, 14, side, mirrored=True)
    assert (len(down) - 1, len(across) - 1, across[0], across[-1]) == (14, side, 0, 223)
    assert np.abs(np.diff(across) - np.diff(across)[::-1]).max() <= 1


@pytest.mark.parametrize("paper", ["white", "#203040", "#ffe9a8"])
def test_a_jpeg_on_any_paper_is_the_drawing_that_a_clear_png_is(paper):
    clear = drawn(RED_WALL)
    file = io.BytesIO()
    on_paper = Image.alpha_composite(Image.new("RGBA", clear.size, paper), clear)
    on_paper.convert("RGB").save(file, "JPEG", quality=70)
    pictures = [
        best(drawing_of(image), Wanted([20]))[0].squares for image in (clear, Image.open(file))
    ]
    assert (pictures[0] != pictures[1]).mean() < 0.03


def test_white_on_nothing_is_ink_and_dust_is_not():
    image = drawn(WALL.replace("<path", '<path fill="white"'))
    image.putpixel((2, 2), (255, 255, 255, 255))
    drawing = drawing_of(image)
    assert drawing.labels.shape == (224, 320)
    assert drawing.labels[0, 0] != OUTSIDE == drawing.labels[100, 160]


def test_mending_gives_line_logic_with_few_changes_and_the_same_shapes_and_holes():
    def topology(squares):
        return ndimage.label(squares, np.ones((3, 3)))[1], ndimage.label(1 - np.pad(squares, 1))[1]

    random, cured = np.random.default_rng(1), 0
    for _ in range(60):
        lead = ndimage.uniform_filter(random.random((12, 12)), 2) - 0.52
        plan = Plan((lead > 0).astype(int))
        trial = Try(plan, (np.arange(13), np.arange(13)), np.stack([-lead, lead]))
        if (squares := mended(trial, partial(unsettled, plan, WHOLE))) is not None:
            changes = (squares != plan.marks).sum()
            assert solve(Puzzle.from_picture(plan.rows(squares))).solved
            assert bool(changes) != solve(Puzzle.from_picture(plan.rows(plan.marks))).solved
            assert changes <= 3 and topology(squares) == topology(plan.marks)
            cured += bool(changes)
    assert cured >= 15


@pytest.mark.parametrize("body", [WALL, RED_WALL])
def test_a_picture_is_oblong_and_symmetric_like_its_art(body):
    rows = picked(body, 20, colours=1).rows
    assert (len(rows), rows[0]) == (14, "#" * 20)
    assert re.fullmatch(r"#+(\.+#+){3}", rows[7]) and rows[7] == rows[7][::-1]


def test_ink_takes_its_twins_colours_or_if_their_shapes_differ_its_main_one():
    wall = drawing_of(drawn(WALL))
    (found,) = best(wall, Wanted([20]))
    row = revealed(found, laid_over(wall, drawing_of(drawn(RED_WALL)))).squares[7]
    assert is_near(row[0].colour, "#cc0000") and is_near(row[3].colour, "#88ccff")
    twin = '<path fill="#c00" d="M0 0h100l-100 70z"/><path fill="#08f" d="M0 0h30v30h-30z"/>'
    sketch = revealed(found, laid_over(wall, drawing_of(drawn(twin))))
    (paint,) = {square.colour for row in sketch.squares for square in row if square.filled}
    assert is_near(paint, "#cc0000")


def test_a_tint_colours_each_piece_by_its_band_and_lines_the_gaps():
    filled = np.ones((10, 30), bool)
    filled[6] = filled[5:, :2] = False
    filled[:2] = False
    sketch = tinted(filled, Tint(["#00aa00", "#884400"], lining="#ffffff"))
    column = [row[5].colour for row in sketch.squares]
    assert column == [None] * 2 + ["#00aa00"] * 4 + ["#ffffff"] + ["#884400"] * 3


@pytest.mark.parametrize(
    ("path", "cause"), [("M0 0h100v8h-100z", "long and narrow"), ("M0 0h90v90h-90z", "solid")]
)
def test_a_sliver_or_a_slab_is_no_picture(path, cause):
    with pytest.raises(NoPuzzle, match=cause):
        picked(f'<path d="{path}"/>', 20)


def blocks(*colours):
    """A square cut into upright stripes, with one corner left out."""
    width = 100 / len(colours)
    return "".join(
        f'<path fill="{colour}" d="M{n * width} {0 if n else 70}h{width}V100h-{width}z"/>'
        for n, colour in enumerate(colours)
    )


def test_close_colours_become_one_and_there_are_no_more_than_were_asked_for():
    made = picked(blocks("#0033cc", "#0033cc", "#cc0000", "#c81008"), 20)
    assert made.rows[-1] == "a" * 10 + "b" * 10 and is_near(made.palette["a"], "#0033cc")
    seven = blocks("#0033cc", "#cc0000", "#00aa00", "#ffcc00", "#cc00cc", "#00cccc", "#663300")
    assert [len(picked(seven, 21, most).palette) for most in (3, 5, 7)] == [3, 5, 7]


def test_the_boards_own_colours_are_moved_until_they_show_and_are_true_in_the_reveal():
    made = picked(blocks("#cc0000", "#ffffff", "#1e2231"), 15, 5)
    for col, paint in (7, "#ffffff"), (12, "#1e2231"):
        assert is_near(paint_at(made, -1, col), paint)
        assert not is_near(made.palette[made.rows[-1][col]], paint)


def test_white_inside_other_colours_is_left_empty():
    made = picked(blocks("#0033cc", "#cc0000") + '<path fill="#fff" d="M60 30h30v30h-30z"/>', 10, 5)
    assert (made.rows[4], len(made.palette)) == (".....b...b", 2)
    assert paint_at(made, 4, 7) == "#ffffff" != paint_at(made, 4, 0)


def test_wide_patches_of_like_colours_are_told_apart():
    made = picked(blocks("#cc0000", "#55acee", "#3b88c3"), 15, 5)
    assert len(set(made.rows[-1])) == 3
    shown = lab_of([*made.palette.values()])
    assert (distances(shown, shown) < APART).sum() == 3


def regions(picture, mark):
    return ndimage.label(np.array([*map(list, picture.rows)]) == mark)[1]


@pytest.mark.parametrize("width", [0.25, 1])
def test_hairlines_stay_whole_so_an_envelope_keeps_its_four_parts(width):
    lines = "M0 0h100v70h-100zL100 70M100 0L0 70"
    made = picked(f'<path fill="#fc6" stroke="#000" stroke-width="{width}" d="{lines}"/>', 35)
    assert regions(made, made.rows[12][5]) == 4


def test_a_texture_is_left_out_and_not_blotted():
    hatching = "".join(f"M{x} 20v30" for x in range(20, 80, 2))
    art = f'<path fill="#fc6" stroke="#000" stroke-width=".3" d="M0 0h100v70h-100z{hatching}"/>'
    made = picked(art + '<path fill="#c00" d="M40 55h20v15h-20z"/>', 35)
    assert made.rows[12][10:25] == made.rows[12][3] * 15 != made.rows[12][0] * 15


@pytest.mark.parametrize("colours", [None, 2])
def test_a_slanting_subject_gets_a_background_and_keeps_its_shape(colours):
    made = picked('<path d="M0 6L6 0L100 94L94 100z"/>', 30, colours)
    assert solve(made.puzzle).solved and len(made.palette) == 2
    assert "." not in [made.rows[at][at] for at in range(2, 28)]
    assert made.rows[0][-1] != "." and "." in made.rows[15]


def test_in_black_and_white_no_background_swallows_a_part_of_the_subject():
    ring = '<circle cx="30" cy="30" r="27" fill="none" stroke="#000" stroke-width="6"/>'
    made = picked(ring + '<path d="M46 52l6-6L100 94L94 100z"/>', 30, 1)
    assert solve(made.puzzle).solved
    assert all(made.rows[at][at] != made.rows[at][at - 6] for at in range(20, 28))


def test_a_white_subject_is_outlined_all_round_though_a_faint_shade_lines_part_of_it():
    shape = '<circle cx="50" cy="50" r="49" fill="#f8f8f8"/><path d="M44 20h12v30h-12z"/>'
    specks = '<circle cx="50" cy="50" r="48.3" fill="none" stroke="#bbb" stroke-dasharray="1 2"/>'
    cartoon, square = Cartoon(drawing_of(drawn(shape + specks)), 6), 320 / 30
    marks = cartoon.plan(square, cartoon.lines(square)).marks
    assert ndimage.binary_fill_holes(marks)[250, 160]


def test_a_narrow_subject_may_be_longer_than_the_usual_sides():
    teeth = "".join(f"M{x * 2.7} 0h1.35v7h-1.35z" for x in range(37))
    (found,) = best(drawing_of(drawn(f'<path d="M0 6h98.55v4H0z{teeth}"/>')), Wanted())
    assert found.squares.shape[1] > 50 and ndimage.label(found.squares[0])[1] == 37


def test_a_halo_is_revealed_white():
    made = picked('<path d="M0 6L6 0L100 94L94 100z"/>', 30)
    assert paint_at(made, 15, made.rows[15].index(".")) == "#ffffff"


def test_a_lopsided_emblem_is_not_mirrored_with_the_rest():
    made = picked(RED_WALL + '<path fill="#fc0" d="M10 60h15v5H10z"/>', 20, 5)
    assert made.rows[12][3] != made.rows[12][16] == made.rows[0][0]
