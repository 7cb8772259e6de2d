"""The daily by the player's clock, the archive, and the record."""

import pytest
from playwright.sync_api import expect

from playing import (
    act,
    change_setting,
    daily,
    fill_solution,
    marks,
    open_board,
    square,
    store,
    without_python,
    won_save,
)


@pytest.fixture
def at(open_page):
    def page_at(instant, zone="UTC", **options):
        page = without_python(open_page(timezone_id=zone, **options))
        page.clock.install(time=instant)
        return page

    return page_at


def figure(page, name):
    return page.locator(f"[data-figure={name}] dd")


@pytest.mark.parametrize(
    ("instant", "zone", "day"),
    [
        ("2026-12-25T10:30:00Z", "Pacific/Kiritimati", "2026-12-26"),
        ("2026-12-25T10:30:00Z", "Pacific/Pago_Pago", "2026-12-24"),
        ("2027-03-28T21:50:00Z", "Europe/Berlin", "2027-03-28"),
        ("2027-03-28T22:10:00Z", "Europe/Berlin", "2027-03-29"),
        ("2027-11-08T04:50:00Z", "America/New_York", "2027-11-07"),
        ("2026-06-01T12:00:00Z", "UTC", "2026-06-01"),
        ("2035-01-01T12:00:00Z", "UTC", "2035-01-01"),
    ],
)
def test_the_daily_follows_the_local_date(at, site, instant, zone, day):
    page = open_board(at(instant, zone), site.url("daily/"))
    expect(page.locator("nono-board")).to_have_attribute("puzzle", daily(day).puzzle.id)


def test_overnight_the_board_stays_and_counts_for_its_own_date(at, site):
    page = open_board(at("2026-12-24T23:55:00Z"), site.url("daily/"))
    page.clock.fast_forward("10:00")
    expect(page.locator(".nono-toast")).to_contain_text("A new daily puzzle is ready")
    expect(page.locator("nono-board")).to_have_attribute("puzzle", daily("2026-12-24").puzzle.id)
    fill_solution(page)
    page.locator(".nono-toast").get_by_role("link").click()
    expect(page.locator("nono-board")).to_have_attribute("puzzle", daily("2026-12-25").puzzle.id)
    page.goto(site.url("archive/"))
    expect(page.locator("[data-state=won]")).to_have_text("24")


def test_the_win_counts_down_to_a_midnight_23_hours_on_and_shares_no_spoiler(at, site):
    page = at("2027-03-27T23:00:00Z", "Europe/Berlin", permissions=["clipboard-read"])
    page.context.grant_permissions(["clipboard-write"])
    fill_solution(open_board(page, site.url("daily/")))
    expect(page.locator(".nono-panel [role=timer]")).to_contain_text("Next daily puzzle in 22:5")
    act(page, "share")
    expect(page.locator(".nono-shared")).to_contain_text("Copied")
    line, link = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert line.startswith("Nonogram, 28 Mar 2027: solved in 0:")
    assert line.endswith(" with no hints.")
    assert link == site.url("daily/2027-03-28/")


def test_the_archive_shows_wins_progress_and_no_day_to_come(at, site):
    page = at("2026-12-10T12:00:00Z")
    days = {"2026-12-01": 90_000, "2026-12-02": 65_000, "2026-12-03": 70_000, "2026-12-09": 80_000}
    store(page, site, [won_save(day, ms) for day, ms in days.items()])
    square(open_board(page, site.url("daily/2026-12-05/")), 5, 5).click()
    page.goto(site.url("archive/"))
    expect(page.locator("a.nono-day")).to_have_text([str(day) for day in range(1, 11)])
    expect(page.locator("[data-state=won]:has(canvas)")).to_have_text(["1", "2", "3", "9"])
    expect(page.locator("[data-state=started]:has(canvas)")).to_have_text("5")
    expect(page.locator(".nono-figures dd")).to_have_text(["1", "3", "4", "1:05"])
    expect(page.get_by_label("Next month")).to_be_disabled()
    page.locator("[data-state=started]").click()
    expect(square(page, 5, 5)).to_have_attribute("data-mark", "filled")

    page.goto(site.url("gallery/"))
    expect(page.locator(".nono-started strong")).to_have_text("5 Dec 2026")
    names = page.locator("nono-gallery > div .nono-tile strong")
    expect(names).to_have_count(4)
    assert set(names.all_text_contents()) == {daily(day).names["en"] for day in days}
    names.first.click()
    expect(page.locator("h1")).to_have_text("Daily puzzle")


def test_a_site_nobody_rebuilds_keeps_its_archive_and_a_puzzle_comes_round_blank(at, site):
    page = at("2028-02-01T12:00:00Z")
    store(page, site, [won_save("2026-12-03")])
    page.goto(site.url("archive/"))
    expect(page.locator("a.nono-day")).to_have_count(1)
    page.get_by_label("Previous month").click()
    page.get_by_role("link", name="7 January 2028").first.click()
    expect(page.locator("nono-board")).to_have_attribute("puzzle", daily("2026-12-03").puzzle.id)
    assert set("".join(marks(page))) == {"?"}
    fill_solution(page)
    expect(figure(page, "wins")).to_have_text("2")


def test_an_address_that_is_no_date_says_so(page, site):
    without_python(page).goto(site.url("daily/?date=2026-02-30<b>"))
    expect(page.get_by_role("alert")).to_contain_text("“2026-02-30<b>” is not a date")


def test_the_timer_stands_while_the_tab_is_hidden(at, site):
    page = open_board(at("2026-12-25T12:00:00Z"), site.url("daily/"))
    page.clock.pause_at("2026-12-25T12:10:00Z")
    timer = page.locator(".nono-timer")
    square(page, 0, 0).click()
    for hidden, seconds in ((False, 20), (True, 300), (False, 10)):
        page.evaluate(
            """(value) => {
              Object.defineProperty(document, "hidden", {value, configurable: true});
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )
        page.clock.run_for(seconds * 1000 + 300)
    expect(timer).to_have_text("0:30")
    change_setting(page, "Show the timer", False)
    expect(timer).to_be_hidden()
