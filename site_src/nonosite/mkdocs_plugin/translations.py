"""One site in several languages: each page has a twin in every language's folder.

A twin is the author's translation, `docs/fr/learn/rules.md`, or else it shows the original.
"""

import posixpath
import re
from collections.abc import Container
from html import escape
from itertools import pairwise

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure import StructureItem
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Link, Navigation, Section
from mkdocs.structure.pages import Page

from nonosite.i18n.messages import Locale
from nonosite.markup.addresses import Addresses
from nonosite.markup.page import PageContext

_RELATIVE_LINK = re.compile(r'(?<=\s)(href|src)="(?![a-z][a-z0-9+.-]*:|[/#])([^"#?]+)')


class _Twin(Page):
    """With no Markdown of its own, it need not set up a parser."""

    def render(self, config: MkDocsConfig, files: Files) -> None:
        if self.markdown:
            super().render(config, files)
        else:
            self.content = ""


def add_twins(files: Files, config: MkDocsConfig, addresses: Addresses) -> dict[str, File]:
    """Add the twins that nobody wrote. Returns the original of each, by the twin's source path."""
    originals = {}
    for file in files.documentation_pages():
        if addresses.split(file.src_uri)[0] != addresses.languages[0]:
            file.inclusion = InclusionLevel.NOT_IN_NAV
            continue
        if file.page:
            continue  # Another plugin, such as the blog, has made this page and alone can draw it.
        for language in addresses.languages[1:]:
            source = addresses.prefix(language) + file.src_uri
            if source not in files.src_uris:
                files.append(twin := unlisted_page(config, source))
                twin.page = _Twin(None, twin, config)
                originals[source] = file
    return originals


def unlisted_page(config: MkDocsConfig, source: str) -> File:
    return File.generated(config, source, content="", inclusion=InclusionLevel.NOT_IN_NAV)


def relink(html: str, original: File, shared: Container[str], twin: PageContext) -> str:
    """The original's HTML for its twin: links move to the `shared` files, which have no twins."""

    def moved(link: re.Match[str]) -> str:
        target = posixpath.normpath(posixpath.join(posixpath.dirname(original.url), link[2]))
        return f'{link[1]}="{twin.relative(target)}' if target in shared else link[0]

    return _RELATIVE_LINK.sub(moved, html)


class Navigations:
    def __init__(self, files: Files, addresses: Addresses) -> None:
        self._files = files
        self._addresses = addresses
        self._translated: dict[str, Navigation] = {}

    def in_language(self, nav: Navigation, locale: Locale) -> Navigation:
        prefix = self._addresses.prefix(locale.code)
        if prefix and prefix not in self._translated:
            self._translated[prefix] = _translated(nav, self._files, prefix, locale)
        return self._translated.get(prefix, nav)


def _translated(nav: Navigation, files: Files, prefix: str, locale: Locale) -> Navigation:
    """The same tree, made of the twins, under the titles in the language's `nav.yml`."""
    pages: list[Page] = []

    def title(original: StructureItem) -> str:
        translation = locale.optional("nav", original.title or "")
        return escape(translation, quote=False) if translation else original.title or ""

    def twin(item: StructureItem) -> StructureItem:
        if isinstance(item, Section):
            section = Section(title(item), [twin(child) for child in item.children])
            for child in section.children:
                child.parent = section
            return section
        if isinstance(item, Link):
            return Link(title(item), item.url)
        assert isinstance(item, Page)
        file = files.get_file_from_path(prefix + item.file.src_uri)
        if not (file and file.page):
            return Link(title(item), item.url)
        if locale.optional("nav", item.title or ""):
            file.page.title = title(item)
        pages.append(file.page)
        return file.page

    translated = Navigation([twin(item) for item in nav], pages)
    for before, after in pairwise(pages):
        before.next_page, after.previous_page = after, before
    home = files.get_file_from_path(f"{prefix}index.md")
    translated.homepage = home.page if home else None
    return translated
