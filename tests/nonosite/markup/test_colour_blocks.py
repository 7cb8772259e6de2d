"""Colour puzzles in Markdown blocks."""

import markdown
import pytest

from nonosite.errors import SiteError
from nonosite.i18n.messages import load_locale
from nonosite.markup import blocks
from nonosite.markup.page import PageContext

FLAG = "3x2:1a.1b/1a.1b/2b/2a.1b/3b~008080~ff0000"
PICTURE = "picture:\n  aab\n  bbb\n"


def html_of(kind, body):
    swapped, found = blocks.extract(f"```nono-{kind}\n{body}\n```", "page.md")
    return blocks.fill(markdown.markdown(swapped), found, PageContext(load_locale()))


@pytest.mark.parametrize(
    "body",
    [
        f"id: {FLAG}",
        PICTURE + "palette: #008080 red",
        PICTURE + "palette: b #f00, a #008080",
        'picture:\naab\nbbb\npalette: {"a": "#008080", "b": "#FF0000"}',
    ],
)
def test_a_board(body):
    html = html_of("board", body)
    assert f'puzzle="{FLAG}"' in html
    assert '--colour:#ff0000;--on-colour:#000000">3<span class="nono-sr"> red</span>' in html


def test_a_drawn_grid_shows_and_names_its_colours():
    html = html_of("grid", f"id: {FLAG}\nshow: solution")
    assert "Row clues: 2 teal, 1 red; 3 red." in html
    assert "Row 1: 2 teal, 1 red." in html
    assert '<path fill="#008080" d="M0 0h20v20h-20zM20 0h20v20h-20z"/>' in html


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (PICTURE, "page.md:2: picture: its letters are colours, so it needs the key 'palette'"),
        (PICTURE + "palette: red", "picture: the palette has no colour b"),
        (PICTURE + "palette: red mauve", "page.md:5: palette: 'mauve' is not a known colour"),
        (PICTURE + "palette: a red, c blue", "palette: .* lacks b"),
        (f"id: {FLAG}\npalette: red blue", "palette: an ID has its own colours"),
    ],
)
def test_faults(body, message):
    with pytest.raises(SiteError, match=message):
        html_of("board", body)
