"""Running MkDocs from a command: its log, and its failures as one message."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import click
from mkdocs.exceptions import Abort

from nonosite.mkdocs_plugin.config_file import mkdocs_errors, require_site


class _Echo(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self.failed = False

    def emit(self, record: logging.LogRecord) -> None:
        self.failed |= record.levelno >= logging.ERROR
        level = "" if record.levelno == logging.INFO else f"{record.levelname.title()}: "
        click.echo(level + self.format(record), err=True)


@contextmanager
def running_mkdocs() -> Iterator[None]:
    require_site()
    log = logging.getLogger("mkdocs")
    echo = _Echo()
    log.addHandler(echo)
    log.setLevel(logging.INFO)
    try:
        with mkdocs_errors():
            try:
                yield
            except Abort:
                if not echo.failed:
                    raise
                # The log has named the cause; all that is left to add is "Aborted".
                raise click.exceptions.Exit(2) from None
    finally:
        log.removeHandler(echo)
