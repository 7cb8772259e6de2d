"""What a board says from its recording, before Python is there."""

from nonocore import hint
from playing import daily, marks, open_board, reason_shown, square, without_python

DAY = "2026-12-25"
SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"


def test_a_line_marked_further_gets_a_plain_reason_and_that_starts_python(page, site):
    picture, asked = daily(DAY), []
    page.add_init_script(SAVE_DATA)
    without_python(page).context.on("request", lambda request: asked.append(request.url))
    open_board(page, site.url(f"daily/{DAY}/"))
    assert "One line" not in reason_shown(page)
    assert not [url for url in asked if "/nono/python/" in url]

    # A right mark in every line, which leaves the first step something to do.
    first = hint(picture.puzzle, marks(page))
    side = len(picture.rows)
    shift = (first.cells[0][1] - first.cells[0][0] + 1) % side
    for row, line in enumerate(picture.rows):
        col = (row + shift) % side
        square(page, row, col).click(button="left" if line[col] == "#" else "right")
    page.reload()
    page.wait_for_selector(".nono-tools")
    with page.context.expect_event("request", lambda request: "/nono/python/" in request.url):
        assert "One line" in reason_shown(page)
    shown, on_board = (
        page.eval_on_selector_all(selector, f"(all) => all.map((each) => each.dataset.{name})")
        for selector, name in [
            (".nono-why [data-holds]", "holds"),
            ("[role=gridcell][data-hint-line]", "mark"),
        ]
    )
    assert shown == on_board
    assert set(shown) != {"unknown"}
