"""`nono convert`: a puzzle in another format."""

from dataclasses import replace
from pathlib import Path

import click

from nonocore import formats
from nonocore.verdict import LINE_SOLVABLE, NEEDS_GUESSING
from nonosite.cli._puzzle_file import (
    DEFAULT_SECONDS,
    FILE,
    one_document,
    puzzle_option,
    timed_verdict,
)
from nonosite.errors import SiteError
from nonosite.puzzles.files import label
from nonosite.puzzles.require_solvable import describe

_FORMAT_OF_SUFFIX = {".non": "non", ".xml": "xml", ".pbn": "xml", ".nin": "nin", ".txt": "text"}


@click.command()
@click.argument("file", type=FILE)
@click.argument("output", type=FILE, default="-")
@click.option(
    "--to",
    "name",
    type=click.Choice(sorted(formats.FORMATS), case_sensitive=False),
    help="The format to write. By default, the one OUTPUT's suffix names.",
)
@click.option("--force", is_flag=True, help="Replace OUTPUT if it exists.")
@puzzle_option
def command(file: Path, output: Path, name: str | None, force: bool, number: int | None) -> None:
    """Write a puzzle in another format.

    FILE is a puzzle file or an image, or - for standard input. With no OUTPUT, the result is
    printed.
    """
    document = one_document(file, number)
    name = name or _FORMAT_OF_SUFFIX.get(output.suffix.lower())
    if not name:
        raise SiteError(f"choose a format with --to: {', '.join(sorted(formats.FORMATS))}")
    if name == "text" and not (document.picture or document.puzzle.palette):
        verdict = timed_verdict(document.puzzle, DEFAULT_SECONDS)
        if verdict.kind not in (LINE_SOLVABLE, NEEDS_GUESSING):
            raise SiteError(f"{label(file)}: there is no one picture to write: {describe(verdict)}")
        document = replace(document, picture=verdict.solutions[0])
    data = formats.write(document, name).encode()
    if output == Path("-"):
        click.echo(data, nl=False)
    elif output.exists() and not force:
        raise SiteError(f"{output}: the file exists; add --force to replace it")
    else:
        output.write_bytes(data)
    if formats.loses_picture(document, name):
        click.echo(
            f"Warning: the format {name} holds only the clues, and they may fit other pictures "
            "too, so this one will be lost; xml, non and text keep it",
            err=True,
        )
