"""`nono-course`: what the reader has done of the course, and what is next.

lesson: edges      the lesson that ends here, done once the board above is won
"""

from collections.abc import Iterator
from typing import Any

from markupsafe import Markup

from nonosite.markup.blocks._options import Options
from nonosite.markup.course import LESSONS, gentle_link
from nonosite.markup.page import PageContext

KEYS = ("lesson",)

_UNAIDED_AFTER = "no-guessing"


def read(options: Options) -> str:
    return options.choice("lesson", [lesson.name for lesson in LESSONS], "")


def render(lesson: str, page: PageContext) -> Markup:
    return page.render("nono/course.html", lesson=lesson, stages=list(_stages(page)))


def _stages(page: PageContext) -> Iterator[dict[str, Any]]:
    """The lessons that this site has, and the puzzle that they lead to."""
    for lesson in LESSONS:
        if href := page.link(lesson.page):
            title = page.locale.optional("nav", lesson.title)
            yield {"name": lesson.name, "title": title, "href": href, "teaches": lesson.techniques}
        if lesson.name == _UNAIDED_AFTER and (href := gentle_link(page, 15)):
            title = page.locale.t("course.unaided")
            yield {"name": "unaided", "title": title, "href": href, "teaches": ()}
