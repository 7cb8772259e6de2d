"""That the build and the page draw the same board, and how little a daily needs."""

import random
import re

from playwright.sync_api import expect

from nonocore import Puzzle
from nonosite.i18n.messages import load_locale
from nonosite.markup import page as templates
from playing import HOUSE, drag, marks, open_board, open_puzzle, without_python

# Left out: what only a script can offer (focus, a square's attributes, the canvas), and how a
# number gets its colour, which the build must do without the script's style sheet.
COMPARE = """async (cases) => {
  const board = document.querySelector("nono-board");
  const tree = (node) => {
    if (node.data !== undefined) return node.data.trim();
    if (node.matches("canvas, .nono-map, .nono-shade, .nono-overlay, span > .nono-sr")) return "";
    const { role, className, dataset: { large } } = node;
    if (role === "gridcell") return role;
    const sizes = [...node.style].filter((name) => /^--(cols|rows|across|down)$/.test(name))
      .map((name) => name + node.style.getPropertyValue(name));
    const label = role === "grid" && node.ariaLabel;
    const children = [...node.childNodes].map(tree).filter(Boolean);
    return [node.localName, role, className, large, label, sizes, children];
  };
  const pairs = [];
  for (const [html, id] of cases) {
    const built = new DOMParser().parseFromString(html, "text/html").body.firstChild;
    board.replaceChildren();
    board.setAttribute("puzzle", id);
    while (!board.firstChild) await new Promise(requestAnimationFrame);
    pairs.push([tree(built), tree(board.querySelector(".nono-stage"))]);
  }
  return pairs;
}"""


def test_the_build_and_the_page_draw_the_same_board(page, site):
    draw = random.Random(0)
    pictures = [
        ["".join(draw.choices(inks, k=width)) for _ in range(height)]
        for width, height in ((1, 1), (7, 3), (15, 15), (16, 2), (3, 21))
        for inks in ("#.", "#########.", "#.........")
    ]
    puzzles = [Puzzle.from_picture(rows) for rows in pictures]
    # A small grid counts as large when a clue has more than eight numbers.
    palette = {"a": "#008080", "b": "#ffd700"}
    for row in ("abababab....", "ababababa...", "aaaaaaaaaa.b"):
        puzzles.append(Puzzle.from_picture([row, "b" * 12], palette=palette))

    locale = load_locale()
    macros = templates._environment().get_template("nono/board.html")
    grid = macros.make_module({"t": locale.t, "locale": locale}).grid
    open_puzzle(without_python(page), site, HOUSE)
    pairs = page.evaluate(COMPARE, [(str(grid(puzzle)).strip(), puzzle.id) for puzzle in puzzles])
    for puzzle, (built, drawn) in zip(puzzles, pairs, strict=True):
        assert drawn == built, puzzle.id


def test_a_daily_takes_a_stroke_with_only_the_files_that_its_page_names(page, site):
    """Those are the files that `test_assets.py` weighs."""
    named = set(re.findall(r'assets/nono/[^"]+', (site.folder / "daily/index.html").read_text()))

    def only_named(route):
        path = route.request.url.removeprefix(site.url())
        return route.continue_() if path in named else route.abort()

    page.route("**/assets/nono*/**", only_named)
    open_board(page, site.url("daily/"))
    drag(page, (0, 0), (0, 2))
    assert marks(page)[0].startswith("###?")
    expect(page.locator("nono-board")).to_have_attribute("data-python", "failed")


def test_a_black_and_white_daily_loads_no_colour_code(page, site):
    loaded = []
    page.on("request", lambda request: loaded.append(request.url))
    open_board(without_python(page), site.url("daily/"))
    drag(page, (0, 0), (0, 2))
    page.click("[data-action=hint]")
    page.wait_for_selector("[data-action=rewind], [data-hint-line]")
    assert any("tutor" in url for url in loaded)
    assert [url for url in loaded if re.search("nono/.*(colour|swatch)", url)] == []
