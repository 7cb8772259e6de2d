"""Someone else's light site, darkened by Dark Reader or by Chromium itself."""

import pytest
from playwright.sync_api import expect

import sites
from nonosite.i18n.colours import contrast
from own_site import BOAT, FLAG, write_site
from playing import drag, looks, open_board, square, without_python

DARK_READER = sites.REPOSITORY / "node_modules/darkreader/darkreader.js"
WAYS = ["dark-reader", "chromium", "chromium-on-a-light-device"]
LESSON = f"""# Lesson

```nono-board
id: {BOAT.id}
```

```nono-figure
clue: 8
length: 10
```
"""


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    project = tmp_path_factory.mktemp("plain")
    write_site(project, {"editor": True})
    (project / "docs/lesson.md").write_text(LESSON)
    sites.build(project, project / "site")
    with sites.Host(project / "site") as host:
        yield host


def open_darkened(page, address, how):
    if how.startswith("chromium"):
        # It heeds a page's `color-scheme` only where the device is dark too.
        page.emulate_media(color_scheme="dark" if how == "chromium" else "light")
        session = page.context.new_cdp_session(page)
        session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    open_board(without_python(page), address)
    if how == "dark-reader":
        page.add_script_tag(path=DARK_READER)
        page.evaluate("DarkReader.setFetchMethod(fetch); DarkReader.enable({})")


def colour(locator, across=0.5):
    image = looks(locator)
    return "#" + bytes(image.getpixel((int(image.width * across), image.height // 2))).hex()


def assert_readable(page):
    drag(page, (3, 0))
    drag(page, (0, 0), button="right")
    page.mouse.move(0, 0)
    filled, crossed, blank = (colour(square(page, *at)) for at in [(3, 0), (0, 0), (1, 4)])
    assert contrast(filled, blank) >= 7
    assert contrast(crossed, blank) >= 2
    tools = page.locator("nono-board .nono-segments > button")
    assert contrast(colour(tools.nth(0), 0.06), colour(tools.nth(1), 0.06)) >= 3
    return blank


@pytest.mark.parametrize("how", WAYS)
def test_boards_and_figures_turn_dark_with_the_page(page, plain, how):
    open_darkened(page, plain.url("lesson/"), how)
    expect(page.locator("meta[name=darkreader-lock]")).to_have_count(0)
    assert contrast(assert_readable(page), "#000000") < 2
    line = page.locator(".nono-figure .nono-squares").last.locator("> *")
    assert contrast(colour(line.nth(4)), colour(line.nth(0))) >= 3


@pytest.mark.parametrize("how", WAYS)
def test_an_embed_and_our_own_look_stay_readable(page, plain, site, how):
    for host, name in [(plain, "embed/board"), (site, "play")]:
        open_darkened(page, host.url(f"{name}/#{BOAT.id}"), how)
        assert_readable(page)


@pytest.mark.parametrize("how", WAYS)
def test_a_number_stands_out_from_its_pale_colour(page, plain, how):
    open_darkened(page, plain.url(f"embed/board/#{FLAG.id}"), how)
    number = page.locator("[role=columnheader] [data-ink=b]").first
    image = looks(number)
    # The digit, without the symbol below it or the edges.
    darkest, lightest = (
        image.crop((3, 3, image.width - 3, image.height // 2)).convert("L").getextrema()
    )
    assert contrast("#" + f"{darkest:02x}" * 3, "#" + f"{lightest:02x}" * 3) >= 3
