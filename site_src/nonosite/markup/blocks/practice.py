"""`nono-practice`: endless exercises in one technique. The first is made here, at build time.

technique: edge
"""

from functools import cache
from typing import TYPE_CHECKING

from markupsafe import Markup

from nonocore.practice import TOPICS, exercise
from nonosite.i18n.sentences import in_words
from nonosite.markup.blocks._options import Options

if TYPE_CHECKING:
    from nonosite.markup.page import PageContext

KEYS = ("technique",)


def read(options: Options) -> dict[str, object]:
    return _first(options.choice("technique", TOPICS))


def render(first: dict[str, object], page: "PageContext") -> Markup:
    return page.render("nono/practice.html", exercises=[first], in_words=in_words)


def page_variables() -> dict[str, object]:
    """What nono/pages/practice.html needs: the first exercise in every technique."""
    # Another seed, so that a reader who comes from a lesson meets a new line.
    return {"exercises": [_first(name, seed=2) for name in TOPICS], "in_words": in_words}


@cache
def _first(technique: str, seed: int = 1) -> dict[str, object]:
    return exercise(technique, seed).as_json()
