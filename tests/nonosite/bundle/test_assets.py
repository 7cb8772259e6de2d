import gzip
import re

import pytest

from nonosite.bundle.assets import Assets
from nonosite.i18n.messages import built_in_languages, load_locale
from nonosite.markup.addresses import Addresses
from nonosite.markup.page import PageContext

BUDGET = 40_000
ASSET = r'"(assets/.*?)"'
PAGES = {name: f"{name}/" for name in ("daily", "play", "archive", "practice", "learn/rules")}


@pytest.fixture(scope="module")
def dailies(tmp_path_factory):
    """By language, the files that the default site's daily names, with their content."""
    site = tmp_path_factory.mktemp("site")
    locales = [load_locale(code) for code in built_in_languages()]
    addresses = Addresses(PAGES, tuple(built_in_languages()))
    assets = Assets(locales, addresses, {}, {})
    scripts = ["page/alternates.js", "page/languages.js", "page/offline.js"]
    heads = {
        locale.code: assets.head("<nono-daily>", PageContext(locale), ["look"], scripts)
        for locale in locales
    }
    assets.write(site, heads.values())
    return {
        code: {path: (site / path).read_bytes() for path in re.findall(ASSET, head.tags)}
        for code, head in heads.items()
    }


@pytest.mark.parametrize("code", built_in_languages())
def test_a_daily_needs_under_40_kb_before_its_first_stroke(dailies, code):
    sizes = {path: len(gzip.compress(content, 6)) for path, content in dailies[code].items()}
    listing = "\n".join(f"{sizes[path]:6} {path}" for path in sorted(sizes, key=sizes.get))
    print(f"{listing}\n{sum(sizes.values()):6} in all")
    assert any(path.endswith("grid/view.js") for path in sizes)
    assert sum(sizes.values()) < BUDGET


def test_neither_data_nor_a_puzzles_page_moves_the_code():
    def assets(pages, data):
        return Assets([load_locale()], Addresses(PAGES | pages), data, {})

    before = assets({}, {"pictures-5x5": [1]})
    after = assets({"puzzles/owl": "puzzles/owl/"}, {"pictures-5x5": [1, 2]})
    assert before.folder == after.folder
    assert before.fingerprint != after.fingerprint


def test_bytes_are_published_as_they_are(tmp_path):
    Assets([load_locale()], Addresses(PAGES), {"hints/0": b'{"a": 1}'}, {}).write(tmp_path, [])
    (file,) = tmp_path.glob("assets/nono-data/*/hints/0.json")
    assert file.read_bytes() == b'{"a": 1}'
