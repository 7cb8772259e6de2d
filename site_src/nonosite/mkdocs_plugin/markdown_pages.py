"""The body of a page that comes from Markdown: its blocks are taken out, then drawn back in."""

import copy
import re
from functools import lru_cache
from pathlib import Path

from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils.meta import get_data

from nonosite.errors import SiteError
from nonosite.markup import blocks
from nonosite.markup.page import PageContext
from nonosite.mkdocs_plugin import translations
from nonosite.mkdocs_plugin.neighbours import NO_SOCIAL_CARD

_FILE_KEY = re.compile(r"\bfile\s*:")


class BlockCache:
    """Outlives a build, so that a preview works only on the blocks of the page that changed."""

    def __init__(self) -> None:
        self._extract = lru_cache(maxsize=1024)(blocks.extract)
        self._drawn: dict[str, tuple[object, str]] = {}

    def in_file(self, file: File, project: Path) -> list[blocks.Found]:
        try:
            markdown, _ = get_data(file.content_string)
        except UnicodeError:
            raise SiteError(f"{file.src_uri}: this is not UTF-8 text") from None
        return self.extract(markdown, file, project)[1]

    def extract(self, markdown: str, file: File, project: Path) -> tuple[str, list[blocks.Found]]:
        # MkDocs has taken the front matter off, and errors should count its lines.
        source = file.content_string
        first_line = 1 + source.count("\n") - get_data(source)[0].count("\n")
        original = _original_of(file) if blocks.SAME in markdown else None
        folders = blocks.Folders(Path(file.src_dir or project), project, Path(file.src_uri).parent)
        # A file that a block names may change while the page does not.
        names_a_file = _FILE_KEY.search(markdown + (original.source if original else ""))
        extract = blocks.extract if names_a_file else self._extract
        return extract(markdown, _name(file, file.src_uri), first_line, original, folders)

    def fill(
        self, html: str, found: list[blocks.Found], context: PageContext, edition: object
    ) -> str:
        inputs = (html, found, edition)
        drawn = self._drawn.get(context.url)
        if not drawn or drawn[0] != inputs:
            drawn = self._drawn[context.url] = (inputs, blocks.fill(html, found, context))
        return drawn[1]


def _name(file: File, source: str) -> str:
    return (Path(Path(file.src_dir or "").name) / source).as_posix()


def _original_of(file: File) -> blocks.Original | None:
    """A translation stands in its language's folder, at its original's path."""
    source = file.src_uri.partition("/")[2]
    path = Path(file.src_dir or "", source)
    if not (file.src_dir and path.is_file()):
        return None
    # A file that is not UTF-8 is reported in its own turn.
    return blocks.Original(_name(file, source), path.read_text("utf-8-sig", errors="replace"))


class MarkdownPages:
    def __init__(
        self, files: Files, originals: dict[str, File], cache: BlockCache, edition: object
    ) -> None:
        """`edition` stands for all that a block's drawing depends on, besides the block."""
        self._shared = {file.url for file in files if not file.is_documentation_page()}
        self._originals = originals
        self._cache = cache
        self._edition = edition
        self._blocks: dict[str, list[blocks.Found]] = {}
        self._undrawn: dict[str, str] = {}

    def without_blocks(self, markdown: str, page: Page, project: Path) -> str:
        markdown, self._blocks[page.file.src_uri] = self._cache.extract(
            markdown, page.file, project
        )
        return markdown

    def with_blocks(self, html: str, page: Page, context: PageContext) -> str:
        if original := self._originals.get(page.file.src_uri):
            return self._twin(original, page, context)
        self._undrawn[page.file.src_uri] = html
        return self._draw(html, page.file, context)

    def draw_excerpts(self, html: str, context: PageContext) -> str:
        """A blog's index quotes other pages' Markdown, with their blocks still to be drawn."""
        if blocks.STEM not in html:
            return html
        quoted = [b for found in self._blocks.values() for b in found if b.placeholder in html]
        return blocks.fill(html, quoted, context)

    def _twin(self, original: File, page: Page, context: PageContext) -> str:
        """The original's prose, with no second pass of Markdown, and blocks in this language."""
        if not original.page or original.src_uri not in self._undrawn:
            raise SiteError("a site in several languages cannot be built with --dirty")
        page.title, page.toc = original.page.title, copy.deepcopy(original.page.toc)
        page.present_anchor_ids = original.page.present_anchor_ids
        page.meta = {**original.page.meta, "search": {"exclude": True}, **NO_SOCIAL_CARD}
        html = translations.relink(self._undrawn[original.src_uri], original, self._shared, context)
        html = self._draw(html, original, context)
        return str(context.render("nono/untranslated.html", html=html))

    def _draw(self, html: str, source: File, context: PageContext) -> str:
        return self._cache.fill(html, self._blocks[source.src_uri], context, self._edition)
