"""Gives each page its Open Graph tags and its link to the feed, and writes the feeds."""

from datetime import date
from logging import getLogger
from pathlib import Path

from markupsafe import Markup
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.pages import Page

from nonosite.markup.addresses import page_name
from nonosite.markup.page import PageContext
from nonosite.mkdocs_plugin.plan import Plan
from nonosite.mkdocs_plugin.site_map import SiteMap
from nonosite.publish.sharing.feed import atom_feed
from nonosite.publish.sharing.previews import Previews
from nonosite.publish.sharing.tags import (
    FEED,
    Card,
    Tags,
    day_card,
    describe,
    has_card,
    with_card,
    with_tags,
)

log = getLogger(f"mkdocs.plugins.{__name__}")


class Sharing:
    """A site that uses only the Markdown blocks is left as it is."""

    def __init__(self, plan: Plan, site: SiteMap, config: MkDocsConfig) -> None:
        self._content, self._site, self._config = plan.content, site, config
        settings = plan.content.settings
        is_wanted = bool(plan.generated) or settings.look
        self._is_on = is_wanted and bool(settings.site_url)
        self._previews = Previews(Path(config.site_dir), settings.site_url)
        self._tags = Tags(plan.content, self._previews)
        if is_wanted and not settings.site_url:
            log.info("Set `site_url` to get link previews and a feed: they need full addresses")

    def tagged(self, html: str, page: Page) -> str:
        """Tags from a theme or another plugin stay, unless they lack our puzzle or its address."""
        if not self._is_on:
            return html
        context = self._site.context(page)
        card = self._card(page, context)
        if card.puzzle or not page.canonical_url or not has_card(html):
            html = with_card(html, self._tags.of_card(card, context))
        return with_tags(html, self._tags.feed_link(context))

    def tagged_not_found(self, html: str) -> str:
        if not self._is_on:
            return html
        root = self._site.root_context()
        card = Card("404.html", root.locale.t("pages.not_found"), self._of_site(root))
        own = "" if has_card(html) else self._tags.of_card(card, root)
        return with_tags(html, self._tags.feed_link(root) + own)

    def tagged_day(self, html: str, day: date, page: PageContext) -> str:
        if not self._is_on:
            return html
        return with_card(html, self._tags.of_card(day_card(self._content, day, page), page))

    def write_feeds(self) -> None:
        """A site's own `feed.xml` stays."""
        if not (self._is_on and self._content.settings.daily):
            return
        addresses = self._site.addresses
        for code, locale in self._content.locales.items():
            name = addresses.prefix(code) + FEED
            if name not in self._site.files.src_uris:
                feed = atom_feed(self._content, self._previews, PageContext(locale, "", addresses))
                Path(self._config.site_dir, name).write_bytes(feed)

    def _card(self, page: Page, context: PageContext) -> Card:
        address = page.url.removeprefix("./")
        generated = self._site.generated(page)
        if generated:
            title = generated.title(context.locale)
            if puzzle := generated.puzzle:
                return Card(address, title, describe(puzzle, context.locale), puzzle)
            return Card(address, title, self._of_site(context))
        is_home = not page_name(context.addresses.split(page.file.src_uri)[1])
        # MkDocs keeps a title as HTML.
        title = Markup(page.meta.get("title") or page.title or "").striptags()
        description = str(page.meta.get("description") or self._of_site(context))
        return Card(address, self._config.site_name if is_home else title, description)

    def _of_site(self, page: PageContext) -> str:
        """`site_description` is in the language of the site's root."""
        is_at_root = not page.addresses.prefix(page.locale.code)
        return (is_at_root and self._config.site_description) or page.locale.t("sharing.site")
