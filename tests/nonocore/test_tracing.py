from io import BytesIO

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from PIL import Image, ImageColor, ImageDraw

from nonocore.tracing import Pixels, Tracer, doubt

CLEAR = "#00000000"
FACE = [
    "...........",
    "...aaaaa...",
    "..aaaaaaa..",
    ".aabaaabaa.",
    ".aaaaaaaaa.",
    ".aaabbbaaa.",
    "..aaaaaaa..",
    "...aaaaa...",
    "...........",
]
WITH_EYES = [row.replace("a", "#").replace("b", ".") for row in FACE]


def art(rows, paper="white", **inks):
    colours = {".": paper, "#": "black", **inks}
    data = b"".join(bytes(ImageColor.getcolor(colours[sign], "RGBA")) for sign in "".join(rows))
    return Image.frombytes("RGBA", (len(rows[0]), len(rows)), data)


def enlarged(image, factor):
    return image.resize([round(side * factor) for side in image.size], Image.Resampling.NEAREST)


def as_jpeg(image):
    saved = BytesIO()
    image.convert("RGB").save(saved, "JPEG", quality=85)
    return Image.open(saved).convert("RGBA")


def trace(image, *settings, **more):
    return Tracer(Pixels(*image.size, image.tobytes())).trace(*settings, **more)


@pytest.mark.parametrize(
    ("paper", "body", "detail"),
    [
        ("white", "black", "white"),
        ("yellow", "black", "yellow"),
        ("yellow", "red", "black"),
        ("white", "pink", "black"),
        ("white", "#dddddd", "navy"),
        ("navy", "white", "red"),
        ("skyblue", "green", "white"),
        (CLEAR, "pink", "black"),
        (CLEAR, "white", "black"),
        (CLEAR, "black", "white"),
    ],
)
def test_a_subject_stands_out_from_any_background_and_keeps_its_detail(paper, body, detail):
    image = art(FACE, paper, a=body, b=detail)
    assert trace(image).picture() == WITH_EYES
    assert (
        trace(as_jpeg(enlarged(image, 24)) if paper != CLEAR else image, 11).picture() == WITH_EYES
    )


@pytest.mark.parametrize(("paper", "ink"), [("navy", "white"), ("white", "#ffe0e0")])
def test_a_subject_may_take_most_of_the_border(paper, ink):
    ring = ["..####..", ".#....#.", *["#......#"] * 4, ".#....#.", "..####.."]
    assert trace(art(ring, paper, **{"#": ink})).picture() == ring


def test_parts_that_reach_the_outline_are_all_filled():
    house = art([".....", "..a..", ".aaa.", ".bbb.", "....."], a="red", b="blue")
    assert trace(house).picture() == [".....", "..#..", ".###.", ".###.", "....."]


def test_a_body_inside_an_outline_is_filled_and_its_eye_is_not():
    rows = ["#" * 11, *["#aaaaaaaaa#"] * 4, "#aaaa#aaaa#", *["#aaaaaaaaa#"] * 4, "#" * 11]
    picture = trace(art([f".{row}." for row in rows], CLEAR, a="yellow")).picture()
    assert picture == [*[".###########."] * 5, ".#####.#####.", *[".###########."] * 5]


def test_black_and_white_pixel_art_is_taken_as_drawn_whatever_its_border():
    night = ["#####", "#.###", "##..#", "#####", "#####"]
    assert trace(enlarged(art(night), 30)).picture() == night


def test_a_drawing_in_white_on_black_and_one_on_shaded_paper():
    def ring(paper, ink):
        ImageDraw.Draw(paper).ellipse((30, 30, 226, 226), outline=ink, width=30)
        return trace(paper.convert("RGBA"), 9).picture()

    plain = ring(Image.new("L", (256, 256), 255), 0)
    assert plain[4] == ".#.....#."
    assert ring(Image.new("L", (256, 256), 0), 255) == plain
    assert ring(Image.linear_gradient("L").point(lambda grey: 245 - grey // 4), 30) == plain


@pytest.mark.parametrize("factor", [1, 2, 3, 7, 9.5, 12.25, 50, 109])
def test_pixel_art_gives_a_square_for_each_block(factor):
    image = enlarged(art(FACE, a="teal", b="white"), factor)
    assert trace(image).picture() == WITH_EYES
    if factor > 9:
        assert trace(as_jpeg(image)).picture() == WITH_EYES


@pytest.mark.parametrize("factor", [5, 7.5, 8])
def test_a_small_enlargement_may_be_uneven_or_a_jpeg(factor):
    rows = ["#..#.#.", ".##.###", "#.#..#.", "##.##..", ".#.#.##", "#.###.#"]
    image = enlarged(art(rows), factor)
    assert trace(image).picture() == trace(as_jpeg(image)).picture() == rows


@settings(max_examples=30)
@given(st.lists(st.text("#.", min_size=7, max_size=7), min_size=5, max_size=9), st.integers(1, 30))
def test_any_picture_survives_any_whole_factor(rows, factor):
    assume(any("#.#" in row or ".#." in row for row in rows))
    assert trace(enlarged(art(rows), factor)).picture() == rows


def test_a_small_image_is_not_reduced_to_an_implausible_size():
    rows = ["###...", "###...", "###...", "...###", "...###", "...###"]
    assert trace(art(rows)).picture() == rows


def test_the_editors_settings():
    image = Image.new("RGBA", (200, 200), "white")
    ImageDraw.Draw(image).rectangle((43, 43, 156, 99), outline="black", width=7)
    assert trace(image, 5).picture() == ["....."] * 5
    assert trace(image, 5, threshold=230).picture()[1] == ".###."
    assert trace(image, 16, trim=True).picture() == ["#" * 16, *[f"#{'.' * 14}#"] * 6, "#" * 16]
    assert trace(image, 5).picture(invert=True) == ["#####"] * 5


def test_pixel_art_keeps_its_own_colours_and_can_be_given_fewer():
    image = art(["aaab.", "aabb.", "ccccd"], a="#000033", b="#000066", c="#ff0000", d="#ee1100")
    palette = {"a": "#000033", "b": "#ff0000", "c": "#000066", "d": "#ee1100"}
    assert trace(image).colour_picture() == (["aaac.", "aacc.", "bbbbd"], palette)
    assert trace(image).colour_picture(2)[0] == ["aaaa.", "aaaa.", "bbbbb"]


def test_a_photo_in_colour_leaves_out_its_background():
    image = as_jpeg(enlarged(art(FACE, "skyblue", a="red", b="yellow"), 20))
    assert trace(image).colour_picture()[0] == FACE


def test_a_square_takes_the_colour_that_covers_most_of_it_however_noisy():
    speckled = {str(n): f"#f{n}c000" for n in range(10)}
    image = art(["01234", "56789", "01234", "#####", "#####"], **speckled)
    assert trace(image, 1).colours[0, 0][0] >= 0xF0


def test_doubt():
    assert doubt(WITH_EYES) is None
    assert doubt(["." * 10] * 4 + ["#........#"]) == "blank"
    assert doubt(["a" * 10] * 4 + ["aaaab.aaaa"]) == "solid"
    assert doubt(["aaaaa", "bbbbb"]) is None
