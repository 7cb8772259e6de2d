"""`nono-same`: a translation's blocks come from its original."""

import re

import pytest

from nonosite.errors import SiteError
from nonosite.i18n.messages import load_locale
from nonosite.markup.blocks import Original, extract, fill
from nonosite.markup.page import PageContext

FIGURE = "```nono-figure #long\nclue: 8\nlength: 10\ncaption: Long\n```\n"
BARE = "```nono-figure #bare\nclue: 1\nlength: 1\n```\n"


def html_of(markdown, original=None):
    text, found = extract(markdown, "de/a.md", original=original and Original("a.md", original))
    return fill(text, found, PageContext(load_locale("de")))


def test_it_is_the_originals_block_with_its_own_caption():
    same = html_of("```nono-same #long\ncaption: Lang\n```\n", BARE + FIGURE)
    assert same == html_of(FIGURE.replace("Long", "Lang"))


@pytest.mark.parametrize(
    ("opening", "original", "message"),
    [
        ("#long", None, "de/a.md:1: nono-same repeats a block of the original, and this page has"),
        ("", FIGURE, "de/a.md:1: say which block of a.md to repeat"),
        ("#lnog", FIGURE, "a.md has no block labelled #lnog; did you mean 'long'?"),
        ("#long", FIGURE * 2, "a.md has 2 blocks labelled #long"),
        ("#long\nclue: 7", FIGURE, "de/a.md:2: unknown key 'clue'"),
        ("#bare\ncaption: Kurz", BARE, "de/a.md:2: caption: the original, at a.md:1, has none"),
    ],
)
def test_one_that_cannot_be_matched_stops_the_build(opening, original, message):
    with pytest.raises(SiteError, match=re.escape(message)):
        html_of(f"```nono-same {opening}\n```\n", original)
