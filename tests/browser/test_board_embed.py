"""A board in another site's page."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from playing import BLOCK_STORAGE, TINY, act, allow_any_origin, daily, open_board, square

DAY = "2026-12-20"
# What the manual tells a host to do.
HOST_SCRIPT = """<script>
window.told = [];
addEventListener("message", ({data}) => {
  told.push(data);
  if (data.type === "nono:height") document.querySelector("iframe").height = data.height;
});
</script>"""
OVERFLOW = """({ownerDocument: {documentElement: root}}) =>
    [root.scrollWidth - innerWidth, root.scrollHeight - innerHeight]"""


def iframe(site, ending, width, sandbox="allow-scripts allow-same-origin"):
    address = site.url("embed/board/") + ending
    size = f'width="{width}" height="640" style="border:0"'
    return f'<iframe src="{address}" {size} sandbox="{sandbox}"></iframe>'


def python_requests(page):
    asked = []
    page.context.on(
        "request", lambda request: "/python/py" in request.url and asked.append(request)
    )
    return asked


def test_the_copied_code_shows_each_days_puzzle_with_hints_and_no_python(open_page, site, frame_in):
    page = open_page(permissions=["clipboard-read", "clipboard-write"])
    open_board(page, site.url("daily/"))
    act(page, "settings")
    act(page, "embed")
    expect(page.get_by_text("It shows each new puzzle")).to_be_visible()
    code = page.evaluate("navigator.clipboard.readText()")
    page.close()

    page = open_page(viewport={"width": 320, "height": 720}, has_touch=True)
    page.clock.set_fixed_time(datetime.fromisoformat(f"{DAY}T12:00"))
    page.add_init_script(BLOCK_STORAGE)
    asked = python_requests(page)
    frame = frame_in(page, code)
    expect(frame.locator("nono-board")).to_have_attribute("puzzle", daily(DAY).puzzle.id)
    for _ in range(3):
        frame.locator("[data-action=hint]").tap()
        expect(frame.locator("[data-hint-line]").first).to_be_visible()
    frame.locator("[data-action=apply]").tap()
    expect(frame.locator("[data-mark=filled], [data-mark=empty]").first).to_be_visible()
    assert frame.locator("main").evaluate(OVERFLOW) == [0, 0]
    assert asked == []


@pytest.mark.parametrize(
    "address, ending", [(f"daily/?date={DAY}", f"?date={DAY}"), (f"play/#{TINY.id}", f"#{TINY.id}")]
)
def test_other_boards_give_the_code_for_their_own_puzzle(page, site, address, ending):
    open_board(page, site.url(address))
    act(page, "settings")
    act(page, "embed")
    assert f'src="{site.url("embed/board/")}{ending}"' in page.input_value("dialog textarea")


def test_a_frame_with_no_origin_loads_python_for_help_and_tells_of_the_win(page, site, frame_in):
    allow_any_origin(page, site)
    asked = python_requests(page)
    frame = frame_in(page, HOST_SCRIPT + iframe(site, f"#{TINY.id}", 400, "allow-scripts"))
    square(frame, 0, 0).click()
    assert asked == []
    frame.locator("[data-action=hint]").click()
    expect(frame.locator("[data-hint-line]").first).to_be_visible()
    assert asked
    for row, col in [(0, 1), (0, 2), (1, 0)]:
        square(frame, row, col).click()
    won = page.wait_for_function("told.find(({type}) => type === 'nono:solved')").json_value()
    assert isinstance(won.pop("seconds"), int)
    assert won == {
        "type": "nono:solved",
        "puzzle": TINY.id,
        "date": None,
        "hints": 1,
        "earlier": False,
    }


@pytest.mark.parametrize("width", [320, 900])
def test_a_host_that_takes_the_height_it_is_told_has_no_scroll_bar(page, site, frame_in, width):
    frame = frame_in(page, HOST_SCRIPT + iframe(site, f"?date={DAY}", width))
    expect(frame.locator("[data-action=hint]")).to_be_visible()
    page.wait_for_function("document.querySelector('iframe').height !== '640'")
    for _ in range(2):
        frame.locator("[data-action=hint]").click()
        expect(frame.locator("[data-hint-line]").first).to_be_visible()
    frame.locator("main").evaluate("() => new Promise((done) => setTimeout(done, 500))")
    assert frame.locator("main").evaluate(OVERFLOW) == [0, 0]
    assert len(page.evaluate("told")) < 8, "the frame and its host must not chase each other"


def test_a_broken_id_is_explained_and_the_frame_is_accessible(page, site, axe):
    page.goto(site.url("embed/board/#5x5:1"))
    expect(page.locator(".nono-fault")).to_be_visible()
    open_board(page, site.url(f"embed/board/#{TINY.id}"))
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        axe(page)
