"""`nono-welcome`: offers the guided first puzzle to a visitor with no wins. Others see nothing."""

from markupsafe import Markup

from nonosite.markup.blocks._options import Options
from nonosite.markup.page import PageContext

KEYS = ()


def read(options: Options) -> None:
    """It takes no keys."""


def render(_: None, page: PageContext) -> Markup:
    return page.render("nono/welcome.html")
