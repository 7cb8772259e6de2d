from math import comb

from playwright.sync_api import expect

from dom import TREE
from playing import fingers

HUGE = comb(73, 28)  # Placements of 28 runs of 1 in a line of 100.


def open_tool(page, site, query=""):
    page.goto(site.url("tools/line/") + query)
    tool = page.locator("nono-line").first
    expect(tool).to_have_attribute("data-python", "ready")
    return tool


def square(checker, number):
    return checker.locator(".nono-line-marks .nono-squares button").nth(number - 1)


def query(page):
    return page.evaluate("location.search")


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_the_answer_and_the_address_follow_typing_and_marking(page, site, axe):
    tool = open_tool(page, site)
    tool.get_by_label("Clue", exact=True).fill("1, 2")
    tool.get_by_label("Length").fill("5")
    square(tool, 2).click()
    square(tool, 5).click()
    expect(tool).to_have_attribute("data-line", ".#.##")
    expect(tool).to_contain_text("Mark squares 1 and 3 empty.")
    assert query(page) == "?clue=1,2&length=5&filled=2,5"

    square(tool, 4).click(button="right")
    expect(tool).to_have_attribute("data-count", "0")
    expect(tool).to_have_attribute("data-line", "")
    expect(tool).to_contain_text("the mark on square 4 cannot be right")
    axe(page)

    # On the way from 5 to 15 the length is 1, and the marks must outlast that.
    tool.get_by_label("Length").fill("")
    tool.get_by_label("Length").press_sequentially("15")
    assert query(page) == "?clue=1,2&length=15&filled=2,5&empty=4"
    tool.get_by_role("button", name="Clear").click()
    expect(tool).to_contain_text("Try a crossing line")

    # A checker inside the text leaves the address alone, and shares the worker.
    address = query(page)
    example = page.locator("nono-line").nth(1)
    example.get_by_label("Length").fill("14")
    expect(example).to_have_attribute("data-count", "1")
    assert query(page) == address
    assert example.get_by_role("link").get_attribute("href").endswith("?clue=5,4,3&length=14")
    assert sum("/python/" in worker.url for worker in page.workers) == 1


def test_the_strip_takes_keys_and_drags(page, site):
    tool = open_tool(page, site, "?clue=4,3&length=10")
    square(tool, 1).focus()
    for key in ("x", "ArrowRight", "f", "n", "/", "End", "Space", "Space", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    assert query(page) == "?clue=4,3&length=10&filled=2,9&empty=1,10"
    expect(square(tool, 9)).to_be_focused()
    expect(square(tool, 9)).to_have_accessible_name("Square 9: filled.")
    expect(tool.locator(".nono-line-marks [tabindex='0']")).to_have_count(1)

    page.mouse.move(*centre(square(tool, 3)))
    page.mouse.down()
    page.mouse.move(*centre(square(tool, 5)))
    page.mouse.up()
    assert query(page) == "?clue=4,3&length=10&filled=2,3,4,5,9&empty=1,10"


def test_a_finger_paints_and_a_cancelled_stroke_leaves_nothing(open_page, site):
    page = open_page(viewport={"width": 360, "height": 740}, has_touch=True)
    page.goto(site.url("tools/line/"))
    tool = page.locator("nono-line").first
    touch = fingers(page)

    def swipe(first, last, end):
        touch("Start", centre(square(tool, first)))
        touch("Move", centre(square(tool, last)))
        touch(end)

    swipe(7, 10, "Cancel")
    swipe(1, 4, "End")
    expect(tool.locator(".nono-line-marks [data-holds=filled]")).to_have_count(4)
    assert query(page) == "?clue=4,3&length=10&filled=1,2,3,4"


def test_any_page_of_a_huge_count_on_a_narrow_screen(open_page, site):
    page = open_page(viewport={"width": 320, "height": 640})
    tool = open_tool(page, site, f"?clue={'1,' * 28}&length=100")
    expect(tool).to_have_attribute("data-count", str(HUGE))
    expect(tool).to_contain_text(f"{HUGE:,} placements")
    field = tool.locator("input[name=page]")
    field.fill(str(10**18 + 1))
    expect(tool).to_contain_text(f"Placements {10**19 + 1:,} to {10**19 + 10:,}")
    tool.get_by_role("button", name="Next page").click()
    expect(field).to_have_value(str(10**18 + 2))
    tool.get_by_role("button", name="Last page").click()
    expect(tool.locator("[data-part=range]")).to_contain_text(f"{HUGE:,}")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    field.fill("0")
    expect(field).to_have_accessible_description(f"Type a page from 1 to {-(-HUGE // 10):,}.")


def test_a_bad_address_is_named_beside_its_fields(page, site):
    tool = open_tool(page, site, "?clue=<b>4</b>&length=10&filled=12")
    clue = tool.get_by_label("Clue", exact=True)
    expect(clue).to_have_accessible_description("“<b>4</b>” is not a whole number.")
    expect(clue).to_have_attribute("aria-invalid", "true")
    expect(tool.locator("[data-part=marks-error]")).to_contain_text("no square 12 in a line of 10")
    expect(tool).to_have_attribute("data-count", "")
    clue.fill("4")
    tool.get_by_label("Length").fill("12")
    expect(tool).to_have_attribute("data-line", "........####")


def test_the_build_and_the_page_write_the_same_report(page, site):
    def parts(checker):
        return checker.locator("[data-part]").evaluate_all(f"(all) => all.map({TREE})")

    open_tool(page, site)
    for checker in page.locator("nono-line").all():
        built, count = parts(checker), checker.get_attribute("data-count")
        clue = checker.get_by_label("Clue", exact=True)
        preset = clue.input_value()
        clue.fill("x")
        expect(checker).to_have_attribute("data-count", "")
        clue.fill(preset)
        expect(checker).to_have_attribute("data-count", count)
        assert parts(checker) == built


def test_a_clue_in_colour_is_marked_and_answered_in_colour(page, site, axe):
    tool = open_tool(page, site, "?clue=2a,3b,1b&length=9&filled=3a")
    expect(tool).to_have_attribute("data-line", ".?a?bb???")
    expect(tool).to_contain_text("Fill squares 5 and 6 with blue.")
    tool.get_by_role("button", name="blue", exact=True).click()
    square(tool, 4).click()
    expect(tool).to_have_attribute("data-line", ".aabbb.??")
    expect(square(tool, 4)).to_have_accessible_name("Square 4: filled. (blue)")
    assert query(page) == "?clue=2a,3b,1b&length=9&filled=3a,4b"
    axe(page)
    tool.get_by_label("Clue", exact=True).fill("2")
    expect(tool).to_have_attribute("data-line", "..##.....")


def test_the_theme_takes_no_keys_from_our_buttons_and_folds(page, site):
    tool = open_tool(page, site)
    page.evaluate("window.heard = []; addEventListener('keydown', (e) => heard.push(e.key))")
    for control in tool.locator("summary, [data-action=clear], [data-copy=link]").all():
        for key in "npf":
            control.press(key)
    assert page.evaluate("heard") == []
    expect(page.locator("input[name=query]")).not_to_be_focused()


def test_the_answer_reads_without_javascript(open_page, site):
    page = open_page(java_script_enabled=False)
    page.goto(site.url("tools/line/"))
    expect(page.get_by_text("Fill squares 3, 4 and 8.")).to_be_visible()
    expect(page.get_by_role("button", name="Copy link")).to_be_hidden()


def test_without_python_no_stale_answer_shows_and_a_retry_answers(open_page, site):
    page = open_page(service_workers="block")
    page.context.route("**/*.wasm*", lambda route: route.abort())
    page.goto(site.url("tools/line/"))
    tool = page.locator("nono-line").first
    expect(tool).to_have_attribute("data-python", "failed")
    expect(tool).to_contain_text("Fill squares 3, 4 and 8.")
    tool.get_by_label("Clue", exact=True).fill("8")
    expect(tool).not_to_contain_text("Fill squares")
    expect(tool).to_have_attribute("data-python", "failed")
    page.context.unroute("**/*.wasm*")
    tool.locator(".nono-python button").click()
    expect(tool).to_have_attribute("data-line", "??######??")
