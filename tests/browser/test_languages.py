"""The language switch, and pages in other languages."""

import pytest
from playwright.sync_api import expect

from nonosite.i18n.messages import built_in_languages, load_locale
from playing import HOUSE, PHONE, act, marks, open_board, square, without_python


def switch_to(page, name):
    page.click(".nono-languages summary")
    page.locator(".nono-languages").get_by_role("link", name=name).click()


@pytest.mark.parametrize(
    "path", ["daily/2026-12-05/", f"play/#{HOUSE.id}", "daily/?date=2026-12-05"]
)
def test_the_switch_keeps_the_page_and_the_board(page, site, path):
    square(open_board(without_python(page), site.url(path)), 3, 3).click()
    before = marks(page)
    for name, code, prefix in (
        ("Deutsch", "de", "de/"),
        ("Italiano", "it", "it/"),
        ("English", "en", ""),
    ):
        switch_to(page, name)
        page.wait_for_url(site.url(prefix + path))
        expect(page.locator("html")).to_have_attribute("lang", code)
        expect(page.locator("[data-action=hint]")).to_have_text(
            load_locale(code).t("board.tool.hint")
        )
        assert marks(page) == before
    expect(page.locator("link[rel=alternate][hreflang]")).to_have_count(7)


def test_a_first_visit_is_offered_the_browsers_language_once(open_page, site):
    page = without_python(open_page(locale="pt-BR"))
    page.goto(site.url("archive/"))
    offer = page.locator(".nono-toast[lang=pt]")
    expect(offer).to_be_visible()
    assert page.url == site.url("archive/")
    offer.get_by_role("link").click()
    page.wait_for_url(site.url("pt/archive/"))
    open_board(page, site.url())
    expect(offer).to_have_count(0)


@pytest.mark.parametrize("code", built_in_languages())
def test_each_language_fits_a_phone_and_speaks_its_own_hints(open_page, site, code):
    page = open_page(**PHONE)
    prefix = "" if code == "en" else f"{code}/"
    open_board(page, site.url(f"{prefix}play/#{HOUSE.id}"))
    act(page, "hint")
    locale = load_locale(code)
    expect(page.locator(".nono-panel")).to_contain_text(locale.t("board.hint.more"))
    overflowing = (
        "(all) => all.filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.textContent)"
    )
    rows = ".nono-tools, .nono-tools button:not(.nono-bare), .nono-chooser, .nono-chooser button"
    assert page.eval_on_selector_all(rows, overflowing) == []
    without_python(page)
    for path in ("", "archive/", "practice/", "make/", "tools/line/", "learn/overlap/"):
        page.goto(site.url(prefix + path))
        assert page.evaluate("document.documentElement.scrollWidth") == 360, path
