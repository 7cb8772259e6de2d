import json
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from editing import BLANK, BOAT, act, expect_message, expect_verdict, give, picture, square
from nonocore import Puzzle, formats, solve
from nonocore.formats.document import CREDITS
from nonosite.i18n.messages import load_locale
from nonosite.puzzles.files import load
from playing import PHONE
from sites import REPOSITORY

EXPERT = ["#...", "....", ".##.", "#..#"]
INPUTS = REPOSITORY / "tests" / "inputs"


@pytest.fixture
def editor(page, site):
    page.goto(site.url("make/"))
    return page


def test_the_verdict_follows_the_drawing_and_a_fix_cures_it(editor, axe):
    square(editor, 0, 0).click()
    expect_verdict(editor, "fair")
    square(editor, 1, 1).click()
    expect_verdict(editor, "multiple")
    expect(editor.locator("[data-stuck]")).to_have_count(4)
    expect(editor.locator("[data-fix]")).to_have_count(3)
    axe(editor)
    act(editor, "fix")
    expect_verdict(editor, "fair")
    expect(editor.locator("[data-stuck], [data-fix]")).to_have_count(0)
    expect(editor.locator("[data-part=verdict]")).to_be_focused()


def test_drawing_undo_and_the_draft_need_no_python(page, site):
    page.context.route("**/python/*.wasm*", lambda route: route.abort())
    page.goto(site.url("make/"))
    square(page, 0, 0).drag_to(square(page, 0, 3))
    expect(page.get_by_role("rowheader").first).to_have_text("4")
    square(page, 1, 0).focus()
    page.keyboard.press("Space")
    expect_verdict(page, "unavailable")
    page.get_by_label("Title").press_sequentially("<b>Hook")
    for width in ("2", "5"):
        page.get_by_label("Width").select_option(width)

    page.reload()
    expect(page.get_by_label("Title")).to_have_value("<b>Hook")
    assert picture(page)[:2] == ["####.", "#...."]
    for _ in range(3):
        page.keyboard.press("Control+z")
    assert picture(page)[:2] == ["####......", ".........."]
    act(page, "redo")
    act(page, "play")
    drawn = Puzzle.from_picture(["####......", "#.........", *BLANK[2:]])
    expect(page.locator("nono-board")).to_have_attribute("puzzle", drawn.id)


def test_a_finger_draws_on_the_largest_grid_of_a_phone(open_page, site):
    page = open_page(viewport={"width": 360, "height": 700}, has_touch=True, is_mobile=True)
    page.goto(site.url("make/"))
    for side in ("Width", "Height"):
        page.get_by_label(side).select_option("50")
    square(page, 49, 49).tap()
    assert picture(page)[49] == "." * 49 + "#"
    act(page, "zoom")
    expect(page.locator(".nono-stage")).to_have_attribute("data-zoomed", "")
    act(page, "in-colour")
    expect(page.locator(".nono-stage")).to_have_attribute("data-zoomed", "")
    expect(square(page, 49, 49)).to_be_in_viewport()
    assert square(page, 49, 49).bounding_box()["width"] >= 28
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    for width, height in ((360, 700), (700, 360)):
        page.set_viewport_size({"width": width, "height": height})
        for part in (".nono-stage", "[data-action=fit]", "[data-action=add-colour]"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        assert page.locator(".nono-stage").bounding_box()["height"] > 0.6 * height


def test_every_format_opens_and_saves(editor):
    document = formats.Document(Puzzle.from_picture(BOAT), BOAT, "Bâteau", "Zoë", "© Zoë")
    for name in formats.FORMATS:
        text = formats.write(document, name)
        give(editor, name, text.encode("utf-16"))
        expect_message(editor, f"Opened {name}")
        assert picture(editor) == BOAT
        editor.get_by_label("Format").select_option(name)
        with editor.expect_download() as saved:
            act(editor, "save")
        assert saved.value.path().read_text("utf-8") == text
        act(editor, "undo")
        assert picture(editor) == BLANK

    for content, message in [
        (b"#.#\n#.", "line 2. A row’s length is 2, where 3"),
        (b"#" * 51, "takes up to 50×50"),
        (b"\0\0\0\x18ftypheic" + bytes(3_000_000), "HEIC format. Save it as PNG or JPEG"),
        (b"2x2:1/1/1/2", "No picture fits"),
    ]:
        give(editor, "bad.txt", content)
        expect_message(editor, message)
    assert picture(editor) == BLANK


def test_other_layouts_open(editor):
    for name in ("mk.mk", "json-grid.json", "checkbox.csv", "colour.xml", "spaced-x.txt"):
        editor.set_input_files("[name=file]", INPUTS / name)
        expect_message(editor, f"Opened {name}")
        assert picture(editor) == solve(load(INPUTS / name)[0].document.puzzle).grid
    expect_message(editor, "Every second column is blank")


def test_credit_stays_with_its_picture(editor):
    def credits():
        return [editor.input_value(f"nono-editor [name={name}]") for name in CREDITS]

    editor.get_by_label("Title").fill("Face")
    editor.get_by_label("Author").fill("Me")
    editor.set_input_files("[name=image]", INPUTS / "pink-face.png")
    editor.get_by_role("button", name="Use this picture").click()
    expect_message(editor, "Opened pink-face.png")
    assert credits() == ["Face", "Me", "", "", ""]

    theirs = ["Boat", "Zoë", "© Zoë", "CC-BY-4.0", "At <b>sea</b>"]
    words = dict(zip(CREDITS, theirs, strict=True))
    document = formats.Document(Puzzle.from_picture(BOAT), BOAT, **words)
    give(editor, "boat.non", formats.write(document, "non").encode())
    expect(editor.get_by_label("Licence")).to_be_visible()
    assert credits() == theirs
    editor.reload()
    act(editor, "new")
    assert credits() == ["", "Me", "", "", ""]

    square(editor, 0, 0).click()
    editor.get_by_label("Title").fill("Dot")
    editor.set_input_files("[name=image]", INPUTS / "pink-face.png")
    editor.get_by_role("button", name="Use this picture").click()
    expect_message(editor, "Opened pink-face.png")
    assert credits() == ["", "Me", "", "", ""]


def test_a_format_that_would_lose_the_picture_says_so(editor):
    for at in (0, 1):
        square(editor, at, at).click()
    editor.get_by_label("Format").select_option("nin")
    act(editor, "save")
    expect_message(editor, "yours will be lost")


def test_printing_gives_the_puzzle_and_then_its_solution(editor):
    square(editor, 0, 0).drag_to(square(editor, 0, 3))
    editor.get_by_label("Title").fill("Bar")
    puzzle, answer = (page.extract_text() for page in PdfReader(BytesIO(editor.pdf())).pages)
    assert "Bar" in puzzle and "4" in puzzle and "Solution" in answer
    sheets = editor.locator("[data-part=printout] svg")
    assert [sheet.locator("rect").count() for sheet in sheets.all()] == [0, 1]


def test_drawing_in_colour(editor, axe):
    square(editor, 0, 0).drag_to(square(editor, 0, 2))
    act(editor, "in-colour")
    editor.keyboard.press("2")
    square(editor, 0, 2).click()
    square(editor, 1, 0).drag_to(square(editor, 1, 2))
    drawn = ["aab.......", "bbb.......", *BLANK[2:]]
    assert picture(editor) == drawn
    expect_verdict(editor, "fair")
    editor.get_by_label("Change this colour").fill("#2a2a2a")
    expect(editor.locator("[data-part=close]")).to_contain_text("black (circle) and black (tri")
    axe(editor)
    act(editor, "undo")
    expect(editor.locator("[data-part=close]")).to_be_empty()

    editor.reload()
    puzzle = Puzzle.from_picture(drawn, {"a": "#22252b", "b": "#d7372d"})
    with editor.expect_download() as saved:
        act(editor, "save")
    assert formats.read(saved.value.path().read_text("utf-8"))[0].puzzle == puzzle
    editor.get_by_label("Format").select_option("nin")
    act(editor, "save")
    expect_message(editor, "has no colour")
    act(editor, "embed")
    code = editor.locator("[data-part=embedded] textarea").input_value()
    assert f'/embed/board/#{puzzle.id}"' in code
    act(editor, "play")
    expect(editor.locator("nono-board")).to_have_attribute("puzzle", puzzle.id)


def test_starting_from_an_image(editor, axe):
    tones = bytes({"#": 90, ".": 255}[mark] for mark in "".join(BOAT))
    png = BytesIO()
    Image.frombytes("L", (5, 5), tones).resize((200, 200), Image.Resampling.NEAREST).save(
        png, "PNG"
    )
    give(editor, "boat.png", png.getvalue(), "image/png")
    editor.get_by_label("Size").fill("5")
    editor.get_by_label("Threshold").fill("50")
    expect(editor.locator("dialog [role=status]")).to_have_text("Nothing drawn yet")
    editor.get_by_label("Threshold").fill("150")
    axe(editor)
    editor.get_by_role("button", name="Use this picture").click()
    expect_message(editor, "Opened boat.png")
    assert picture(editor) == BOAT

    svg = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h3v1H0z"/></svg>'
    give(editor, "bar.svg", svg, "image/svg+xml")
    expect(editor.locator("dialog")).to_contain_text("9×9")
    editor.get_by_label("Trim the margin").check()
    expect(editor.locator("dialog")).to_contain_text("9×3")
    expect(editor.locator("dialog [role=status]")).to_have_text("The picture is nearly solid")
    editor.keyboard.press("Escape")
    give(editor, "broken.png", b"nonsense", "image/png")
    expect_message(editor, "cannot be read as an image")
    assert picture(editor) == BOAT


def test_an_image_gives_the_picture_that_a_build_would(editor, tmp_path):
    for name in ("pink-face.png", "art10-x256.png", "pink-face.colour.png"):
        (tmp_path / name).write_bytes((INPUTS / name.replace(".colour", "")).read_bytes())
        # Through the button, or a fast host would make two clicks on Use a double click.
        with editor.expect_file_chooser() as chooser:
            act(editor, "image")
        chooser.value.set_files(tmp_path / name)
        editor.get_by_role("button", name="Use this picture").click()
        expect_message(editor, f"Opened {name}")
        assert picture(editor) == load(tmp_path / name)[0].document.picture


def test_a_long_verdict_on_an_image_moves_no_control(open_page, site):
    page = open_page(**PHONE, locale="nl")
    page.goto(site.url("nl/make/"))
    page.set_input_files("[name=image]", INPUTS / "pink-face.png")
    verdict = page.wait_for_selector("dialog [role=status]:not(:empty)")
    slider = page.locator("dialog [type=range]").first
    for width, height in ((360, 740), (740, 340)):
        page.set_viewport_size({"width": width, "height": height})
        tops = set()
        for key in ("verdict.fair", "verdict.unavailable", "image.solid"):
            words = load_locale("nl").messages[f"editor.{key}"]
            verdict.evaluate("(line, words) => line.replaceChildren(words)", words)
            tops.add(round(slider.bounding_box()["y"]))
        assert len(tops) == 1, (width, tops)


def test_a_newer_draft_is_left_alone(editor):
    text = json.dumps({"version": 2})
    editor.evaluate("(text) => localStorage.setItem('nono:drawing', text)", text)
    editor.reload()
    square(editor, 0, 0).click()
    expect(editor.get_by_text("A newer version of this site")).to_be_visible()
    assert editor.evaluate("localStorage['nono:drawing']") == text


def test_an_unreadable_draft_is_set_aside(editor):
    text = '{"version": 1, "draw'
    editor.evaluate("(text) => localStorage.setItem('nono:drawing', text)", text)
    editor.reload()
    square(editor, 0, 0).click()
    with editor.expect_download() as saved:
        editor.get_by_role("button", name="Download it").click()
    assert saved.value.path().read_text() == text


def test_a_second_tab_follows_the_first(editor):
    other = editor.context.new_page()
    other.goto(editor.url)
    square(editor, 2, 3).click()
    expect(square(other, 2, 3)).to_have_attribute("data-mark", "filled")


def test_an_expert_puzzle_is_named_and_can_still_be_eased(editor):
    give(editor, "expert.txt", "\n".join(EXPERT).encode())
    expect_verdict(editor, "expert")
    expect(editor.locator("[data-part=verdict]")).to_contain_text("needs what-if")
    act(editor, "fix")
    expect_verdict(editor, "fair")
