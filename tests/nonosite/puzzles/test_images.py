from base64 import b64encode

import pytest
from PIL import ExifTags, Image

from nonosite.errors import SiteError
from nonosite.puzzles import images
from nonosite.puzzles.files import load
from sites import REPOSITORY

INPUTS = REPOSITORY / "tests" / "inputs"
ROWS = ["###", "#..", "##.", "#.."]
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 4">{}</svg>'
SHAPE = '<path d="M0 0h3v1h-2v1h1v1h-1v1h-1z"/>'


def drawing(ink="black", paper="white", scale=1):
    image = Image.new("RGBA", (3, 4), paper)
    for y, row in enumerate(ROWS):
        for x in (x for x, mark in enumerate(row) if mark == "#"):
            image.paste(ink, (x, y, x + 1, y + 1))
    return image.resize((3 * scale, 4 * scale), Image.Resampling.NEAREST)


def picture(path):
    return load(path)[0].document.picture


@pytest.mark.parametrize(
    "image",
    [
        drawing(),
        drawing(scale=37),
        drawing().convert("1"),
        drawing().convert("P"),
        drawing("grey").convert("I").point(lambda grey: grey * 256).convert("I;16"),
        drawing("yellow"),
        drawing("black", (0, 0, 0, 0)),
        drawing("white", (0, 0, 0, 0)),
    ],
)
def test_pixel_art_is_taken_square_for_square(tmp_path, image):
    image.save(tmp_path / "f.png")
    assert picture(tmp_path / "f.png") == ROWS


def test_a_photo_is_turned_upright_and_shrunk_to_the_size_in_its_name(tmp_path):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    photo = drawing(scale=101).convert("RGB").rotate(90, expand=True)
    for name in ("f.3x4.jpg", "f.5x4.jpg", "f.jpg"):
        photo.save(tmp_path / name, exif=exif)
    assert picture(tmp_path / "f.3x4.jpg") == ROWS
    assert picture(tmp_path / "f.5x4.jpg") == [f".{row}." for row in ROWS]
    assert picture(tmp_path / "f.jpg") == ROWS


def test_any_other_image_is_shrunk_to_20_squares(tmp_path):
    (tmp_path / "f.svg").write_text(SVG.format('<circle cx="1.5" cy="2" r="1.2"/>'))
    assert [len(row) for row in picture(tmp_path / "f.svg")] == [15] * 20


def test_only_a_coloured_image_has_colours(tmp_path):
    drawing("red").save(tmp_path / "red.png")
    drawing().save(tmp_path / "black.png")
    colours = load(tmp_path / "red.png")[0].colours
    assert [colours.paints[int(d, 16)] for d in colours.rows[1]] == ["#ff0000", *["#ffffff"] * 2]
    assert load(tmp_path / "black.png")[0].colours is None


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_svg(tmp_path, encoding):
    prologue = '<?xml version="1.0"?>\n<!-- <a> --><!DOCTYPE svg SYSTEM "svg11.dtd">\n'
    (tmp_path / "f.3x4.svg").write_text(prologue + SVG.format(SHAPE), encoding=encoding)
    assert picture(tmp_path / "f.3x4.svg") == ROWS


@pytest.mark.parametrize("kind", ["image/png", ""])
def test_an_svg_may_embed_a_png_with_or_without_its_type(tmp_path, kind):
    drawing(scale=40).save(tmp_path / "inner.png")
    data = b64encode((tmp_path / "inner.png").read_bytes()).decode()
    image = f'<image width="3" height="4" href="data:{kind};base64,{data}"/>'
    (tmp_path / "f.3x4.svg").write_text(SVG.format(image))
    assert picture(tmp_path / "f.3x4.svg") == ROWS


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("f.svg", SVG.format('<image href="other.png"/>'), "outside it"),
        ("f.svg", SVG.format('<image href="data:;base64,PHN2Zy8+"/>'), "outside it"),
        ("f.svg", SVG.format('<filter><feImage href="#a"/></filter>'), "feImage"),
        ("f.svg", '<!DOCTYPE svg [<!ENTITY a "b">]>' + SVG, "entities"),
        ("f.svg", SVG.format("<text>A</text>"), "convert it to paths"),
        ("f.svg", SVG.format("<g>"), "broken SVG"),
        ("f.svg", SVG.format(""), "no square comes out filled"),
        ("f.101x5.svg", SVG.format(SHAPE), "1 to 100 squares"),
    ],
)
def test_svgs_that_are_refused(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(SiteError, match=f"{name}: .*{message}"):
        load(tmp_path / name)


def test_damaged_and_huge_images_are_refused(tmp_path, monkeypatch):
    path = tmp_path / "f.png"
    drawing(scale=50).save(path)
    path.write_bytes(path.read_bytes()[:100])
    with pytest.raises(SiteError, match="damaged"):
        load(path)
    monkeypatch.setattr(images, "MAX_PIXELS", 100)
    with pytest.raises(SiteError, match="million pixels"):
        load(path)


def test_art_enlarged_256_times():
    rows = picture(INPUTS / "art10-x256.png")
    assert (len(rows), len(rows[0]), "".join(rows).count("#")) == (10, 10, 17)


def test_a_name_asks_for_colour_and_is_told_when_there_is_only_one(tmp_path):
    documents = []
    for name in ("face.colour.png", "face.4x4.color.png"):
        (tmp_path / name).write_bytes((INPUTS / "pink-face.png").read_bytes())
        documents.append(load(tmp_path / name)[0].document)
    whole, small = documents
    assert (len(whole.puzzle.palette), whole.note) == (2, "")
    assert small.puzzle.palette is None
    assert "has one colour" in small.note


def test_a_pale_sprite_keeps_its_face_and_its_eyes():
    assert picture(INPUTS / "pink-face.png")[5:8] == [
        "..############..",
        ".####.####.####.",
        ".##############.",
    ]


@pytest.mark.parametrize(
    ("paper", "ink", "kind", "row"),
    [("white", "black", "blank", "  ...#......"), ("black", "white", "solid", "  ###.######")],
)
def test_a_doubtful_picture_is_reported_with_a_preview(tmp_path, caplog, paper, ink, kind, row):
    image = Image.new("RGB", (10, 10), paper)
    image.save(tmp_path / "plain.png")
    with pytest.raises(SiteError, match=kind):
        load(tmp_path / "plain.png")
    image.paste(ink, (3, 3, 4, 4))
    image.save(tmp_path / "dot.png")
    load(tmp_path / "dot.png")
    assert f"dot.png: the picture comes out nearly {kind}" in caplog.text
    assert row in caplog.text.splitlines()


def test_opening_a_logo(tmp_path):
    (tmp_path / "logo.svg").write_text(SVG.format(SHAPE))
    logo = images.open_image(tmp_path / "logo.svg")
    assert (logo.mode, logo.size) == ("RGBA", (900, 1200))
    (tmp_path / "logo.tif").write_bytes(b"II*\0")
    (tmp_path / "logo.txt").write_text("#.#")
    for name, cause in [("tif", "TIFF images"), ("txt", "this is not a PNG"), ("png", "No such")]:
        with pytest.raises(SiteError, match=f"logo.{name}: {cause}"):
            images.open_image(tmp_path / f"logo.{name}")


@pytest.mark.parametrize(
    "name",
    [
        "cup-grid2px.png",
        "snail-bold-fifth.png",
        "cat-margin.png",
        "cat-grid-margin.png",
        "cat-own-answer.png",
        "rocket-stroked.svg",
    ],
)
def test_art_with_grid_lines_or_a_margin(name):
    assert picture(INPUTS / name) == (INPUTS / f"{name.split('-')[0]}.txt").read_text().split()


@pytest.mark.parametrize("suffix", ["webp", "gif", "bmp"])
def test_other_kinds_of_image(tmp_path, suffix):
    drawing(scale=40).convert("RGB").save(tmp_path / f"f.{suffix}")
    assert picture(tmp_path / f"f.{suffix}") == ROWS


def test_a_png_with_a_megabyte_of_metadata():
    assert len(picture(INPUTS / "large-metadata.png")) == 20


def test_a_phones_full_size_photo(tmp_path):
    drawing().convert("L").resize((6144, 8192), Image.Resampling.NEAREST).save(tmp_path / "f.jpg")
    assert picture(tmp_path / "f.jpg") == ROWS


def test_a_thirteenth_colour_costs_only_the_closest_pair():
    document = load(INPUTS / "shades-13.colour.png")[0].document
    assert len(document.puzzle.palette) == 12
    assert document.note == "the image has 13 colours, so the closest were merged to leave 12"
