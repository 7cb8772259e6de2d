import re

import pytest
from PIL import Image

from nonosite.bundle.app import write_icons
from nonosite.bundle.brand import Brand, BrandColours
from nonosite.bundle.modules import WEB
from nonosite.i18n.colours import contrast
from nonosite.mkdocs_plugin.branding import COLOURS

PAIR = re.compile(r"--(?:nono|md)-([\w-]+): var\(--nono-dark, (#\w+)\) var\(--nono-light, (#\w+)\)")
STOCK = "".join((WEB / "css" / name).read_text("utf-8") for name in ("base.css", "look.css"))
BACKGROUNDS = ["paper", "surface", "default-bg-color", "accent-soft", "hint-soft"]


@pytest.mark.parametrize("side", [1, 2], ids=["dark", "light"])
@pytest.mark.parametrize("colour", [*COLOURS.values(), "#000000", "#0000ff"])
def test_contrast_holds_for_every_colour(colour, side):
    sheet = Brand(BrandColours(colour), BrandColours(colour)).sheet()
    shades = {pair[0]: pair[side].replace("#fff", "#ffffff")[:7] for pair in PAIR.findall(STOCK)}
    shades |= {pair[0]: pair[side] for pair in PAIR.findall(sheet)}
    assert shades["header"] == colour
    texts = [("on-header", "header"), ("on-accent", "accent"), ("muted", "accent-soft")]
    for text, background in [*texts, *(("accent", each) for each in BACKGROUNDS)]:
        assert contrast(shades[text], shades[background]) >= 4.5, (text, background)
    assert contrast(shades["ink"], shades["paper"]) >= 7


def icon(tmp_path, brand):
    write_icons(tmp_path, brand)
    image = Image.open(tmp_path / "assets/nono/app/icon-192.png").convert("RGB")
    return ["#" + bytes(image.getpixel(at)).hex() for at in [(0, 0), (96, 96)]]


@pytest.mark.parametrize(("ink", "ground"), [("#ffffff", "#4051b5"), ("#4051b5", "#faf6ee")])
def test_a_logo_stands_on_a_ground_that_shows_it(tmp_path, ink, ground):
    (logo := tmp_path / "logo.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 2">'
        f'<circle cx="2" cy="1" r="1" fill="{ink}"/></svg>'
    )
    assert icon(tmp_path, Brand(BrandColours("#4051b5"), images=[logo])) == [ground, ink]


def test_a_logo_that_cannot_be_read_gives_way_to_our_icon_in_the_colour(tmp_path):
    (logo := tmp_path / "logo.png").write_text("no image")
    assert icon(tmp_path, Brand(BrandColours("#4051b5"), images=[logo])) == ["#4051b5", "#ffffff"]
