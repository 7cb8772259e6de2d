"""`nono serve`"""

import errno

import click
from mkdocs.commands.serve import serve

from nonosite.cli._mkdocs import running_mkdocs
from nonosite.errors import SiteError
from nonosite.mkdocs_plugin.config_file import read_config


@click.command("serve")
@click.option(
    "--port", type=click.IntRange(1, 65535), help="The port to listen on.  [default: 8000]"
)
def command(port: int | None) -> None:
    """Preview the site in the current folder, rebuilding it as files change."""
    with running_mkdocs():
        address = read_config(dev_addr=port and f"127.0.0.1:{port}").dev_addr
        try:
            serve(dev_addr=str(address))
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
            raise SiteError(f"port {address.port} is in use; choose another with --port") from None
