"""`nono serve`"""

import click
from mkdocs.commands.serve import serve

from nonosite.cli._mkdocs import running_mkdocs


@click.command("serve")
@click.option(
    "--port", type=click.IntRange(1, 65535), help="The port to listen on.  [default: 8000]"
)
def command(port: int | None) -> None:
    """Preview the site in the current folder, rebuilding it as files change."""
    with running_mkdocs():
        serve(dev_addr=port and f"127.0.0.1:{port}")
