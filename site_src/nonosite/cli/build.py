"""`nono build`"""

from datetime import date
from pathlib import Path

import click

from nonosite.cli._build_log import build_log
from nonosite.cli._dates import DATE
from nonosite.errors import SiteError
from nonosite.mkdocs_plugin.commands import build_site


@click.command("build")
@click.option("--date", "day", type=DATE, help="Build as on this date.  [default: today, in UTC]")
@click.option(
    "--site-dir",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write the site here, replacing what the folder holds.  [default: site]",
)
@click.option("--strict", is_flag=True, help="Fail on a warning, such as a broken link.")
def command(day: date | None, site_dir: Path | None, strict: bool) -> None:
    """Build the site in the current folder."""
    if site_dir:
        _check_is_disposable(site_dir)
    with build_log() as report:
        build_site(day, site_dir, strict, report)


def _check_is_disposable(folder: Path) -> None:
    """A build empties its folder, bar hidden files, so a slip of the keys must not name another."""
    names = {path.name for path in folder.glob("[!.]*")}
    if names and names.isdisjoint({"index.html", "404.html", "assets"}):
        raise SiteError(f"{folder} holds files and is not a built site; a build would delete them")
