"""The dated pages. The theme renders one shell a language, and each day is stamped into it."""

import re
from pathlib import Path

from nonosite.content import Content
from nonosite.rendering import PageContext
from nonosite.schedule import days
from nonosite.sections import DAY_SHELL

_DAILY = re.compile(r"<nono-daily\b.*</nono-daily>", re.DOTALL)
_INDENTATION = re.compile(r"\n\s+")
# The shell's links to itself and to its twins in other languages.
_OWN_LINK = re.compile(rf'(?<=href=")([^"]*/)?{DAY_SHELL.rpartition("/")[2]}/(?:index\.html)?(?=")')


def stamp_days(shell: str, page: PageContext, content: Content, site_dir: Path) -> None:
    before, after = _DAILY.split(_INDENTATION.sub("\n", shell))
    before = before.replace('<meta name="robots" content="noindex">', "")
    folder = site_dir / page.addresses.prefix(page.locale.code) / "daily"
    for day in days(content.options.start, content.last_day):
        own_link = rf"\g<1>{day}/"
        head = _OWN_LINK.sub(own_link, before)
        head = head.replace("<title>", f"<title>{page.locale.date(day)} - ", 1)
        html = head + str(page.render("nono/daily.html", day=day)) + after
        (folder / day.isoformat()).mkdir(parents=True, exist_ok=True)
        (folder / day.isoformat() / "index.html").write_bytes(html.encode())
