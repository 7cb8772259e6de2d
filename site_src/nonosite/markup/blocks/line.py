"""`nono-line`: a line checker, preset and already answered."""

from dataclasses import dataclass

from markupsafe import Markup

from nonocore.checker import Report, page_count, report
from nonocore.marks import EMPTY, FILLED, clue_text
from nonocore.messages import Message
from nonocore.typed import read_clue
from nonosite.i18n.sentences import sentence
from nonosite.markup.blocks import LINE_KEYS, Options
from nonosite.markup.page import PageContext

KEYS = (*LINE_KEYS, "arithmetic", "placements", "tool")


@dataclass(frozen=True)
class Preset:
    question: dict[str, str]
    line: str
    report: Report
    pages: int
    arithmetic: bool
    placements: bool
    tool: bool


def read(options: Options) -> Preset:
    with options.blame("clue"):
        clue = read_clue(clue_text(options.clue()))  # The page must be able to read it back.
    line = options.line()
    question = {"clue": clue_text(clue), "length": str(len(line))}
    for name, mark in (("filled", FILLED), ("empty", EMPTY)):
        if mark in line:
            question[name] = ",".join(str(n) for n, m in enumerate(line, 1) if m == mark)
    found = report(clue, line)
    tool = options.flag("tool")
    return Preset(
        question,
        line,
        found,
        page_count(found.placements),
        options.flag("arithmetic", tool),
        options.flag("placements", tool),
        tool,
    )


def render(preset: Preset, page: PageContext) -> Markup:
    def say(message: Message) -> str:
        return sentence(page.locale, "checker", message.as_json())

    place = "tool" if preset.tool else "page"
    return page.render("nono/line.html", preset=preset, place=place, say=say)
