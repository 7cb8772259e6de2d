"""A build's log, on standard error."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import click

from nonosite.mkdocs_plugin.commands import AlreadyReported, Report


@contextmanager
def build_log() -> Iterator[Report]:
    try:
        yield partial(click.echo, err=True)
    except AlreadyReported:
        raise click.exceptions.Exit(2) from None
