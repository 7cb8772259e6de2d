"""`nono-daily`: today's puzzle, by the reader's clock."""

from markupsafe import Markup

from nonosite.markup.blocks import Options
from nonosite.markup.page import PageContext

KEYS = ()


def read(options: Options) -> Options:
    return options


def render(options: Options, page: PageContext) -> Markup:
    if page.link("daily") is None:
        raise options.error("nono-daily needs the plugin option `daily: true`")
    return page.render("nono/daily.html", day=None)
