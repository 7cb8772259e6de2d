"""Hosts with a Content-Security-Policy, and browsers that cannot run Python."""

import re

import pytest
from playwright.sync_api import expect

import sites
from hosts import GitHubPages
from playing import HOUSE, act, open_board, take_hint, without_python

MANUAL = (sites.REPOSITORY / "docs/manual/hosting.md").read_text("utf-8")
POLICY = re.search("(?m)^Content-Security-Policy: (.*)", MANUAL)[1]
WATCH = """
globalThis.violations = [];
addEventListener("securitypolicyviolation", (event) =>
  violations.push(`${event.effectiveDirective} ${event.sourceFile}:${event.lineNumber}`));
"""
BOXES = "(all) => all.map((element) => [element.offsetWidth, element.offsetHeight])"


def strict(built_site, policy):
    return GitHubPages(built_site, {"Content-Security-Policy": policy})


def test_the_manuals_policy_refuses_nothing(page, built_site):
    page.add_init_script(WATCH)
    with strict(built_site, POLICY) as host:
        take_hint(open_board(page, host.url(f"play/#{HOUSE.id}")))
        expect(page.locator("nono-board")).to_have_attribute("data-python", "ready")
        assert page.evaluate("violations") == []
        without_python(page)
        for path in ["", "de/learn/overlap/", "library/", "make/", "embed/board/", "missing/"]:
            page.goto(host.url(path))
            assert page.evaluate("violations") == [], path


def test_figures_keep_their_size_with_style_attributes_forbidden(page, site, built_site):
    figures = without_python(page).locator(".nono-figure, .nono-squares, .nono-panels")
    with strict(built_site, POLICY.replace("style-src-attr 'unsafe-inline'; ", "")) as host:
        for path in ["learn/overlap/", "learn/worked-5x5/"]:
            page.goto(site.url(path))
            expected = figures.evaluate_all(BOXES)
            page.goto(host.url(path))
            assert figures.evaluate_all(BOXES) == expected != []


@pytest.mark.parametrize(
    ("policy", "script", "cause"),
    [
        (POLICY.replace(" 'wasm-unsafe-eval'", ""), "", "security policy"),
        (f"{POLICY}; worker-src 'none'", "", "security policy"),
        (POLICY, "delete globalThis.DecompressionStream", "iOS 16.4"),
        (POLICY, "delete globalThis.WebAssembly", "turned off"),
    ],
    ids=["no-wasm", "no-worker", "old", "locked-down"],
)
def test_the_real_cause_is_given_when_python_cannot_start(page, built_site, policy, script, cause):
    page.add_init_script(script)
    with strict(built_site, policy) as host:
        act(open_board(page, host.url(f"play/#{HOUSE.id}")), "hint")
        expect(page.locator("nono-board")).to_contain_text(cause)
        page.goto(host.url("tools/line/?clue=3&length=7"))
        notice = page.locator(".nono-python").first
        expect(notice).to_contain_text(cause)
        expect(notice.locator("button")).to_have_count(0)
