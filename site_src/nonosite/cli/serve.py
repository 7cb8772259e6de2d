"""`nono serve`"""

import click

from nonosite.cli._build_log import build_log
from nonosite.mkdocs_plugin.commands import serve_site


@click.command("serve")
@click.option(
    "--port", type=click.IntRange(1, 65535), help="The port to listen on.  [default: 8000]"
)
def command(port: int | None) -> None:
    """Preview the site in the current folder, rebuilding it as files change."""
    with build_log() as report:
        serve_site(port, report)
