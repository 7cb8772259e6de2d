"""Markdown blocks: a fence named `nono-NAME`, holding `key: value` lines.

The block `nono-NAME` is the module NAME here; modules that start with `_` are not blocks. It has:

    KEYS = (*LINE_KEYS, "caption")                      the keys it takes
    def read(options: Options) -> T                     checks and computes, once
    def render(data: T, page: PageContext) -> Markup    draws, once for each language
    PLUGIN_OPTION = "daily"                             if it needs that option to be on
    def played(data: T) -> Puzzle                       if it is a board, whose hints are recorded
    def from_file(data: T) -> Picture | None            if that board may come from a file
    def is_expert(data: T) -> bool                      if that board may need the option `expert`

`read` may raise `options.error(cause, key)` or let an error of nonocore through: either stops the
build with the file and the line. Numbers in prose (`_numbers`) take the same two steps.

`nono-same` is no module: it repeats a block of the page that this one translates (`_original`).
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from importlib import import_module
from pkgutil import iter_modules

from nonocore.model.errors import Contradiction, InvalidInput
from nonocore.model.puzzle import Puzzle
from nonosite.errors import SiteError
from nonosite.markup.blocks._fences import Fence, Passage, split
from nonosite.markup.blocks._folders import Folders
from nonosite.markup.blocks._numbers import CODE_SPAN, PREFIX, compute
from nonosite.markup.blocks._options import LINE_KEYS, PUZZLE_KEYS, Options, unknown
from nonosite.markup.blocks._original import SAME, WORDED_KEYS, Original
from nonosite.markup.page import PageContext
from nonosite.puzzles.picture import Picture

__all__ = [
    "LINE_KEYS",
    "PUZZLE_KEYS",
    "SAME",
    "STEM",
    "Folders",
    "Found",
    "Options",
    "Original",
    "extract",
    "fill",
]

STEM = "nonoblock"

_NAMES = [f"nono-{m.name}" for m in iter_modules(__path__) if not m.name.startswith("_")]
_BLOCK = rf"{STEM}\w{{16}}x\d+x"
_PLACEHOLDER = re.compile(rf"<p>\s*({_BLOCK})\s*</p>|{_BLOCK}|<data data-nono>[^<]*</data>")


@dataclass(frozen=True)
class Found:
    """A checked block, and the text that stands for it while Markdown runs."""

    placeholder: str
    render: Callable[[PageContext], str]
    # The plugin option that it needs, and the error for a site that has it off.
    needs: tuple[str, str] | None = None
    # A puzzle that it offers for play.
    puzzle: Puzzle | None = None
    # That puzzle as its file gives it, with its name and its credit.
    own: Picture | None = None


def extract(
    markdown: str,
    source_name: str,
    first_line: int = 1,
    original: Original | None = None,
    folders: Folders | None = None,
) -> tuple[str, list[Found]]:
    """Check every block and swap it for a placeholder. `first_line` counts from 1."""
    if "nono" not in markdown:
        return markdown, []
    # No page can hold its own hash, so an author's words are never taken for a placeholder.
    stem = STEM + sha256(markdown.encode()).hexdigest()[:16]
    parts: list[str] = []
    found: list[Found] = []
    for piece in split(markdown, source_name, first_line):
        if isinstance(piece, Fence):
            placeholder = f"{stem}x{len(found)}x"
            found.append(_read_block(piece, source_name, placeholder, original, folders))
            parts.append(piece.as_paragraph(found[-1].placeholder))
        else:
            parts.append(_read_numbers(piece, source_name, found) if piece.is_prose else piece.text)
    return "\n".join(parts), found


def fill(html: str, found: Sequence[Found], page_context: PageContext) -> str:
    """Put each block, drawn in the page's language, where its placeholder is."""
    if not found:
        return html
    renderers = {block.placeholder: block.render for block in found}

    def draw(match: re.Match[str]) -> str:
        render = renderers.get(match[1] or match[0])
        return render(page_context) if render else match[0]

    return _PLACEHOLDER.sub(draw, html)


def _read_block(
    fence: Fence,
    source_name: str,
    placeholder: str,
    original: Original | None,
    folders: Folders | None,
) -> Found:
    words = None
    if fence.name == SAME:
        words = Options(fence.body, WORDED_KEYS, source_name, fence.line)
        if not original:
            raise words.error(f"{SAME} repeats a block of the original, and this page has none")
        fence, source_name = original.block(fence.label, words), original.name
        folders = folders and folders.of_original()
    if fence.name not in _NAMES:
        raise SiteError(f"{source_name}:{fence.line}: {unknown('block', fence.name, _NAMES)}")
    module = import_module(f"{__name__}.{fence.name.removeprefix('nono-')}")
    options = Options(fence.body, module.KEYS, source_name, fence.line, folders)
    if words:
        options.reword(words)
    try:
        data = module.read(options)
    except (InvalidInput, Contradiction) as error:
        raise options.error(str(error)) from None
    needs = None
    if option := getattr(module, "PLUGIN_OPTION", None):
        needs = option, f"{options.place}: {fence.name} needs the plugin option `{option}: true`"
    if hasattr(module, "is_expert") and module.is_expert(data):
        cause = "the puzzle is not line-solvable: it has one solution but needs guessing"
        needs = "expert", f"{options.place}: {cause}. The plugin option `expert: true` admits it"
    played = module.played(data) if hasattr(module, "played") else None
    own = module.from_file(data) if hasattr(module, "from_file") else None
    return Found(placeholder, partial(_wrapped, partial(module.render, data)), needs, played, own)


def _wrapped(render: Callable[[PageContext], str], page: PageContext) -> str:
    # Not a div: Material's search stops excluding at the first end tag of the same name.
    # The prose around it may be in another language.
    tag = f'<nono-block class="nono-block" lang="{page.locale.code}" data-search-exclude>'
    return f"{tag}{render(page)}</nono-block>"


def _read_numbers(prose: Passage, source_name: str, found: list[Found]) -> str:
    def swap(span: re.Match[str]) -> str:
        code = " ".join(span["code"].split())
        if span["ticks"] != "`" or not code.startswith(PREFIX):
            return span[0]
        try:
            value = compute(code.removeprefix(PREFIX))
        except (InvalidInput, Contradiction) as error:
            line = prose.line + prose.text.count("\n", 0, span.start())
            raise SiteError(f"{source_name}:{line}: {error}") from None
        # The digits are there already, so a heading gets a sensible id and contents entry.
        placeholder = f"<data data-nono>{value}</data>"
        found.append(Found(placeholder, lambda page: page.locale.number(value)))
        return placeholder

    return CODE_SPAN.sub(swap, prose.text)
