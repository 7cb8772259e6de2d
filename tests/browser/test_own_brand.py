"""A site with our look, and its own colours and logo or none."""

import json

from PIL import Image
from playwright.sync_api import expect

import sites
from own_site import write_site
from playing import drag, looks, open_board, square, without_python

OPTIONS = {"look": True, "offline": True, "puzzles": "own"}


def build(project, theme, **settings):
    write_site(project, OPTIONS, theme={"name": "material", "font": False} | theme, **settings)
    (project / "docs/own.css").write_text(":root { --md-accent-fg-color: rgb(0, 0, 200); }")
    Image.new("RGB", (300, 100), "gold").save(project / "docs/logo.png")
    sites.build(project, project / "site")
    return sites.Host(project / "site")


def test_the_palette_and_logo_reach_the_header_the_board_and_the_app(page, tmp_path, axe):
    theme = {"palette": {"primary": "red", "accent": "custom"}, "logo": "logo.png"}
    with build(tmp_path, theme, extra_css=["own.css"]) as host:
        open_board(without_python(page), host.url("puzzles/a-boat/"))
        expect(page.locator("header")).to_have_css("background-color", "rgb(239, 85, 82)")
        expect(page.locator(".nono-subtitle a").first).to_have_css("color", "rgb(0, 0, 200)")
        assert page.locator(".nono-brand img").bounding_box()["width"] == 84
        drag(page, (3, 0))
        page.mouse.move(0, 0)
        red, green, _ = looks(square(page, 3, 0)).getpixel((12, 12))
        assert red > 3 * green
        axe(page)
        page.goto(host.url("lesson/"))
        axe(page)
        # It has no dark scheme of its own.
        expect(page.locator("meta[name=darkreader-lock]")).to_have_count(0)
    assert json.loads((host.folder / "app.webmanifest").read_text())["theme_color"] == "#ef5552"
    icon = Image.open(host.folder / "assets/nono/app/icon-512.png")
    assert icon.getpixel((256, 256)) == (255, 215, 0)
    index = json.loads((host.folder / "search/search_index.json").read_bytes())
    assert "puzzles/a-boat/" in [entry["location"] for entry in index["docs"]]
    assert not [entry for entry in index["docs"] if "<img" in entry["title"]]


def test_with_no_palette_the_site_follows_the_device(open_page, tmp_path, axe):
    with build(tmp_path, {}) as host:
        for device, scheme in [("light", "default"), ("dark", "slate")]:
            page = without_python(open_page(color_scheme=device))
            page.goto(host.url())
            expect(page.locator("body")).to_have_attribute("data-md-color-scheme", scheme)
            expect(page.locator("meta[name=darkreader-lock]")).to_have_count(1)
            axe(page)
