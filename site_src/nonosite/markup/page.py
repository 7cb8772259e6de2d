"""Rendering the Jinja templates for one page, in one language."""

import posixpath
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from nonocore.model.clues import as_clue
from nonocore.model.palette import LINE_PALETTE
from nonosite.i18n.messages import Locale
from nonosite.markup import squares
from nonosite.markup.addresses import Addresses
from nonosite.markup.colour_styles import colour_styles
from nonosite.markup.compiled_templates import CompiledTemplates
from nonosite.markup.credit import credit_line
from nonosite.markup.grid import grid_lines, grid_style, is_large
from nonosite.markup.icons import icon_path

TEMPLATES = Path(__file__).parent / "templates"


@dataclass(frozen=True)
class PageContext:
    """What a template may know of the page it is rendered into."""

    locale: Locale
    url: str = ""
    addresses: Addresses = field(default_factory=Addresses)
    # Variables for every template, such as the schedule.
    shared: dict[str, Any] = field(default_factory=dict)

    def relative(self, address: str) -> str:
        """An address from the site's root, as seen from this page."""
        path, mark, anchor = address.partition("#")
        folder, name = posixpath.split(path)
        way = posixpath.relpath(f"/{folder}", f"/{posixpath.dirname(self.url)}")
        return f"{way}/{name}{mark}{anchor}"

    def link(self, name: str) -> str | None:
        return self._in_language(self.addresses.pages.get(name))

    def lesson_link(self, technique: str) -> str | None:
        return self._in_language(self.addresses.lessons.get(technique))

    def _in_language(self, address: str | None) -> str | None:
        if address is None:
            return None
        return self.relative(self.addresses.prefix(self.locale.code) + address)

    def render(self, template: str, /, **variables: Any) -> Markup:
        page = {"t": self.locale.t, "locale": self.locale, "link": self.link, "page_context": self}
        return Markup(_environment().get_template(template).render(page, **self.shared | variables))


def icon(name: str) -> Markup:
    svg = '<svg class="nono-icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{}"/></svg>'
    return Markup(svg).format(icon_path(name))


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=CompiledTemplates(),
    )
    environment.globals.update(
        icon=icon,
        credit_line=credit_line,
        grid_style=grid_style,
        grid_lines=grid_lines,
        is_large=is_large,
        as_clue=as_clue,
        dress=squares.dress,
        strip_squares=squares.strip_squares,
        spoken_squares=squares.spoken_squares,
        square_paths=squares.square_paths,
        colour_styles=colour_styles,
        LINE_PALETTE=LINE_PALETTE,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment
