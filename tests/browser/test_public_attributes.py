"""A script that knows only what release ac63339's manual says of the page."""

import pytest
from playwright.sync_api import expect

import sites


@pytest.fixture
def host(released_site):
    with sites.Host(released_site) as host:
        yield host


def test_a_script_wins_a_board_by_its_attributes(open_page, host):
    page = open_page(service_workers="allow")
    page.goto(host.url("fr/play/#3x2:2//1/1.1/1"))
    board = page.locator('nono-board[puzzle="3x2:2//1/1.1/1"]')
    expect(board).to_have_attribute("data-python", "ready")
    expect(page.locator("[role=gridcell][data-mark=unknown]")).to_have_count(6)
    expect(page.locator("[data-action=hint]")).to_contain_text("Coup de pouce")
    for _ in range(6):
        if board.get_attribute("data-solved") is None:
            page.click("[data-action=hint]")
            page.wait_for_selector("[data-hint-line]")
            page.click("[data-action=hint]")
            page.click("[data-action=hint]")
            page.click("[data-action=apply]")
    expect(board).to_have_attribute("data-solved", "")
    square = page.locator('[role=gridcell][data-row="0"][data-col="2"]')
    expect(square).to_have_attribute("data-mark", "filled")
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")


def test_addresses_take_the_same_parameters(page, host):
    for address in ("embed/line/", "tools/line/"):
        page.goto(host.url(f"{address}?clue=4,3&length=10&filled=1&empty=10"))
        checker = page.locator("nono-line[data-python=ready]")
        expect(checker).to_have_attribute("data-count", "2")
        expect(checker).to_have_attribute("data-line", "####.?##?.")
    page.goto(host.url("daily/?date=2026-12-01"))
    rocket = "10x10:/3/2/7/3.4/3.4/7/2/3//2/4/4/1.1/1.1/4/4/8/2.2.2/1.1"
    expect(page.locator("nono-board")).to_have_attribute("puzzle", rocket)
    page.goto(host.url("practice/#edge"))
    expect(page.locator("nono-practice")).to_contain_text("must stretch the other way")
