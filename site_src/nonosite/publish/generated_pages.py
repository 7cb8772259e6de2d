"""The pages that a site's options call for."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from nonosite.i18n.messages import Locale
from nonosite.markup.blocks.practice import page_variables
from nonosite.publish.content import Content, level_of

# A daily page without its day. The build stamps each day into it, and offline it serves them all.
DAY_SHELL = "daily/day"
# The one section page that a site may write for itself.
CHECKER = "tools/line"
EMBED = "embed/line"


@dataclass(frozen=True)
class Section:
    name: str
    template: str
    option: str
    variables: dict[str, Any] = field(default_factory=dict)
    own_title: str | None = None

    @property
    def source(self) -> str:
        """The Markdown file that links and `nav` name it by."""
        return f"{self.name}.md" if self.name == CHECKER else f"{self.name}/index.md"

    def title(self, locale: Locale) -> str:
        return self.own_title or locale.t(f"pages.title.{self.template}")


def sections_of(content: Content) -> Iterator[Section]:
    options = content.options
    if options.daily:
        yield Section("daily", "daily", "daily")
        yield Section(DAY_SHELL, "day", "daily")
        yield Section("archive", "archive", "daily")
    if options.daily or options.unlimited:
        yield Section("gallery", "gallery", "daily" if options.daily else "unlimited")
    # The editor's links open here, so it needs the page even without unlimited play.
    if options.unlimited or options.editor:
        option = "unlimited" if options.unlimited else "editor"
        yield Section("play", "play", option, {"unlimited": options.unlimited})
    if options.checker:
        yield Section(CHECKER, "line", "checker")
        yield Section(EMBED, "embed", "checker")
    if options.editor:
        yield Section("make", "make", "editor")
    if options.practice:
        yield Section("practice", "practice", "practice", page_variables())
    if options.puzzles:
        graded = [(own, level_of(own.picture.puzzle)) for own in content.own_puzzles]
        yield Section("puzzles", "puzzles", "puzzles", {"graded": graded})
        for own, level in graded:
            variables = {"own": own, "level": level}
            yield Section(f"puzzles/{own.slug}", "puzzle", "puzzles", variables, own.title)
