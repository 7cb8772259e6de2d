"""The line checker's embed, framed by a page on a second server."""

from playwright.sync_api import expect

from playing import BLOCK_STORAGE, allow_any_origin

QUERY = "?clue=1,2&length=5&filled=2,5"


def iframe(site, sandbox):
    address = site.url("embed/line/") + QUERY
    return f'<iframe src="{address}" width="320" height="640" sandbox="{sandbox}"></iframe>'


def test_the_copied_snippet_works_on_another_site_at_320_px_with_no_storage(
    open_page, site, frame_in
):
    page = open_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto(site.url("tools/line/") + QUERY)
    page.get_by_role("button", name="Copy embed code").click()
    expect(page.get_by_text("Code copied.")).to_be_visible()
    snippet = page.evaluate("navigator.clipboard.readText()")

    page = open_page(viewport={"width": 320, "height": 640}, has_touch=True)
    page.add_init_script(BLOCK_STORAGE)
    checker = frame_in(page, snippet).locator("nono-line")
    expect(checker).to_have_attribute("data-line", ".#.##")
    checker.get_by_role("button", name="Square 1:").tap()
    expect(checker).to_have_attribute("data-count", "0")
    assert checker.evaluate("() => document.documentElement.scrollWidth") == 320


def test_a_frame_with_no_origin_works_when_the_host_sends_cors_headers(page, site, frame_in):
    allow_any_origin(page, site)
    checker = frame_in(page, iframe(site, "allow-scripts")).locator("nono-line")
    expect(checker).to_have_attribute("data-line", ".#.##")
    checker.get_by_role("button", name="Clear").click()
    expect(checker).to_have_attribute("data-count", "3")


def test_a_frame_whose_scripts_cannot_load_links_to_the_same_line(page, site, frame_in):
    frame = frame_in(page, iframe(site, "allow-scripts allow-popups"))
    expect(frame.get_by_text("The checker has not started in this frame.")).to_be_visible()
    address = frame.get_by_role("link").evaluate("link => link.href")
    assert address == site.url("embed/line/") + QUERY


def test_the_embed_follows_the_visitors_scheme_and_fits_its_frame(open_page, site, axe):
    page = open_page(viewport={"width": 400, "height": 640})
    page.goto(site.url("embed/line/"))
    expect(page.locator("nono-line")).to_have_attribute("data-count", "6")
    assert page.evaluate("document.documentElement.scrollHeight") == 640
    backgrounds = set()
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        backgrounds.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
        axe(page)
    assert len(backgrounds) == 2
