import pytest
from playwright.sync_api import expect

from playing import open_board, without_python

PHONE = {"width": 360, "height": 740}
# In the page, since a click from outside takes far longer. Gives the hint's words.
TAKE_HINT = """async () => {
  const board = document.querySelector("nono-board");
  const button = (action) => board.querySelector(`[data-action=${action}]`);
  while (!button("apply")) {
    button("hint").click();
    await new Promise((done) => setTimeout(done, 20));
  }
  const words = board.textContent;
  button("apply").click();
  return words;
}"""


@pytest.mark.parametrize(
    ("lesson", "scheme"),
    [("", "light"), ("overlap/", "dark"), ("colour/", "light"), ("no-guessing/", "dark")],
)
def test_a_lesson_fits_a_phone_and_passes_axe(site, open_page, axe, lesson, scheme):
    page = open_page(viewport=PHONE, color_scheme=scheme)
    page.goto(site.url(f"learn/{lesson}"))
    too_wide = page.evaluate(
        """[...document.querySelectorAll("html, .nono-figure, .md-typeset__scrollwrap")]
            .filter((element) => element.scrollWidth > element.clientWidth).length"""
    )
    assert too_wide == 0
    axe(page)


def test_the_strips_of_a_figure_line_up_without_javascript(site, open_page):
    page = open_page(viewport=PHONE, java_script_enabled=False)
    page.goto(site.url("learn/overlap/"))
    strips = page.locator(".nono-figure").first.locator(".nono-squares")
    boxes = [strip.bounding_box() for strip in strips.all()]
    assert len(boxes) == 4
    assert len({(box["x"], box["width"]) for box in boxes}) == 1


def test_winning_a_lessons_picture_is_remembered_in_every_language(page, site):
    without_python(page).goto(site.url("learn/"))
    page.get_by_role("link", name="Rules and clues").last.click()
    expect(page.locator("nono-board").first).to_be_in_viewport()
    board, ending = page.locator("nono-board").last, page.locator("nono-course")
    expect(ending).to_contain_text("Solve the picture to finish")
    expect(board.get_by_role("button", name="Cross", exact=True)).to_be_visible()
    exact_rows = [(row, col) for row in (0, 1) for col in (0, 1, 3, 4)]
    exact_rows += [(4, col) for col in range(5)]
    for row, col in [*exact_rows, (3, 0), (3, 4)]:
        board.locator(f'[data-row="{row}"][data-col="{col}"]').click()
    expect(ending).to_contain_text("Lesson done!")
    expect(board.locator(".nono-name")).to_have_text("Smiling face")
    page.goto(site.url("de/learn/"))
    expect(page.locator(".nono-course li[data-done]")).to_contain_text("Regeln und Vorgaben")
    expect(page.locator("nono-course .nono-primary")).to_have_text("Weiter: Überlappung")
    expect(page.locator("nono-course [data-technique]:has(svg)")).to_have_count(3)


def test_recorded_hints_win_the_colour_lesson_and_name_its_colours(page, site):
    open_board(without_python(page), site.url("de/learn/colour/"))
    board = page.locator("nono-board")
    said = []
    while board.get_attribute("data-solved") is None:
        assert len(said) < 40
        said.append(page.evaluate(TAKE_HINT))
    assert any("Gemeinsame Farbe" in words for words in said)
    assert any("mit Grün" in words for words in said)
    expect(board.locator(".nono-name")).to_have_text("Einsame Insel")
    expect(page.locator(".nono-practise a")).to_have_attribute(
        "href", site.url("de/practice/#exact-fit")
    )
