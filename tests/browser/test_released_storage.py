"""What release ac63339 stored opens whole.

That release's own site made both fixtures, driven in Chromium on 2026-12-25. `browser.json` has its
storage and what its pages showed, and `progress.json` is its export. Never edit them.
"""

import json

import pytest
from playwright.sync_api import expect

from playing import act, board_puzzle, marks, open_board, storage, store, without_python
from sites import REPOSITORY

RELEASE = REPOSITORY / "tests" / "release"
STORAGE, SHOWN = json.loads((RELEASE / "browser.json").read_text("utf-8")).values()


@pytest.mark.parametrize("source", ["storage", "export"])
def test_games_wins_and_settings_open(open_page, site, source):
    page = without_python(open_page(timezone_id="UTC"))
    page.clock.install(time="2026-12-25T12:00:00Z")
    store(page, site, list(STORAGE.items()) if source == "storage" else [])
    page.goto(site.url("gallery/"))
    if source == "export":
        page.set_input_files(".nono-transfer input", RELEASE / "progress.json")
    expect(page.locator(".nono-figures dd")).to_have_text(SHOWN["gallery"])
    names = page.locator(".nono-tile strong")
    expect(names).to_have_count(6)
    assert names.all_text_contents()[2:] == ["Untitled", *SHOWN["names"]]
    page.locator(".nono-started a").first.click()
    page.wait_for_selector(".nono-tools")
    assert marks(page) == SHOWN["unlimited"]["marks"]
    page.goto(site.url("archive/"))
    expect(page.locator(".nono-figures dd")).to_have_text(SHOWN["archive"])

    open_board(page, site.url("daily/"))
    assert marks(page) == SHOWN["daily"][3]
    expect(page.locator(".nono-timer")).to_contain_text("1:")
    act(page, "redo")
    for board in reversed(SHOWN["daily"][1:]):
        assert marks(page) == board
        act(page, "undo")
    act(page, "settings")
    expect(page.locator("[name=autoCross]")).to_be_checked()
    expect(page.locator("[name=dimClues]")).not_to_be_checked()
    assert not [key for key in storage(page) if key.startswith("nono:aside:")]


def test_unlimited_play_the_draft_and_the_language_answer_open(open_page, site):
    page = without_python(open_page(locale="fr-FR"))
    store(page, site, list(STORAGE.items()))
    open_board(page, site.url("play/"))
    assert {"id": board_puzzle(page).id, "marks": marks(page)} == SHOWN["unlimited"]
    expect(page.locator("h1")).to_have_text("Unlimited")
    expect(page.locator(".nono-toast")).to_have_count(0)
    page.goto(site.url("make/"))
    expect(page.locator("[name=title]")).to_have_value("Étagère")
    filled = page.locator("[role=gridcell]").evaluate_all(
        "(squares) => squares.map((square) => square.dataset.mark === 'filled')"
    )
    assert filled == [mark == "#" for mark in "".join(SHOWN["draft"])]
    assert not [key for key in storage(page) if key.startswith("nono:aside:")]
