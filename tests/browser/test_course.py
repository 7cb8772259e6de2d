import pytest

PHONE = {"width": 360, "height": 740}


@pytest.mark.parametrize(
    ("lesson", "scheme"),
    [("", "light"), ("overlap/", "dark"), ("slack/", "light"), ("no-guessing/", "dark")],
)
def test_a_lesson_fits_a_phone_and_passes_axe(site, open_page, axe, lesson, scheme):
    page = open_page(viewport=PHONE, color_scheme=scheme)
    page.goto(site.url(f"learn/{lesson}"))
    too_wide = page.evaluate(
        """[...document.querySelectorAll("html, .nono-figure, .md-typeset__scrollwrap")]
            .filter((element) => element.scrollWidth > element.clientWidth).length"""
    )
    assert too_wide == 0
    axe(page)


def test_the_strips_of_a_figure_line_up_without_javascript(site, open_page):
    page = open_page(viewport=PHONE, java_script_enabled=False)
    page.goto(site.url("learn/overlap/"))
    strips = page.locator(".nono-figure").first.locator(".nono-squares")
    boxes = [strip.bounding_box() for strip in strips.all()]
    assert len(boxes) == 4
    assert len({(box["x"], box["width"]) for box in boxes}) == 1
