"""`nono-daily`: today's puzzle, by the reader's clock."""

from markupsafe import Markup

from nonosite.markup.blocks import Options
from nonosite.markup.page import PageContext

KEYS = ()
PLUGIN_OPTION = "daily"


def read(options: Options) -> None:
    """It takes no keys."""


def render(_: None, page: PageContext) -> Markup:
    return page.render("nono/daily.html", day=None)
