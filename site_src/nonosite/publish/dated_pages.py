"""The dated pages. The theme renders one shell a language, and each day is stamped into it."""

import re
from datetime import date
from pathlib import Path

from nonosite.markup.page import PageContext
from nonosite.publish.generated_pages import DAY_SHELL

_DAILY = re.compile(r"<nono-daily\b.*</nono-daily>", re.DOTALL)
_INDENTATION = re.compile(r"\n\s+")
# The shell's links to itself and to its twins in other languages.
_OWN_LINK = re.compile(rf'(href="(?:[^"]*/)?){DAY_SHELL.rpartition("/")[2]}/(?:index\.html)?"')
_DAY = "\0"


class DayShell:
    def __init__(self, html: str, page: PageContext) -> None:
        self._page = page
        before, self._after = _DAILY.split(_INDENTATION.sub("\n", html))
        before = before.replace('<meta name="robots" content="noindex">', "")
        self._before = _OWN_LINK.sub(rf'\1{_DAY}/"', before)

    def stamp(self, day: date, site_dir: Path) -> None:
        page = self._page
        before = self._before.replace(_DAY, day.isoformat())
        before = before.replace("<title>", f"<title>{page.locale.date(day)} - ", 1)
        html = before + str(page.render("nono/daily.html", day=day)) + self._after
        folder = site_dir / page.addresses.prefix(page.locale.code) / "daily" / day.isoformat()
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "index.html").write_bytes(html.encode())
