"""The body of a generated page, and what the theme is told about it."""

from markupsafe import escape
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink, TableOfContents

from nonosite.markup.page import PageContext
from nonosite.mkdocs_plugin.neighbours import NO_SOCIAL_CARD
from nonosite.publish.generated_pages import GeneratedPage


def describe_to_theme(
    generated: GeneratedPage, page: Page, context: PageContext, look: bool
) -> None:
    # Material writes titles into pages as they are, so they are made safe here.
    title = escape(generated.title(context.locale))
    hidden = ["toc", "footer", *["navigation"] * look]
    page.meta = {"title": title, "hide": hidden, "search": {"exclude": True}, **NO_SOCIAL_CARD}
    # Material's skip link leads to the first heading.
    page.toc = TableOfContents([AnchorLink(title, "top", 1)])
    if not generated.is_in_sitemap:
        page.canonical_url = page.abs_url = None


def draw(generated: GeneratedPage, context: PageContext, theme_language: str | None) -> str:
    html = str(context.render(f"nono/pages/{generated.template}.html", **generated.variables))
    # In a site of one language, the theme's may be one that there are no messages for.
    code = context.locale.code
    is_foreign = len(context.addresses.languages) == 1 and theme_language != code
    return f'<div lang="{code}">{html}</div>' if is_foreign and not generated.is_bare else html
