"""`nono library`"""

import json

import click

from nonosite.puzzles.catalogue.library import load_library


@click.command("library")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
def command(as_json: bool) -> None:
    """List the library's puzzles. The names give the answers away."""
    for number, picture in enumerate(load_library(), 1):
        puzzle = picture.puzzle
        if as_json:
            entry = {"id": puzzle.id, "picture": picture.rows, "name": dict(picture.names)}
            click.echo(json.dumps(entry | {"grade": picture.level, "palette": puzzle.palette}))
        else:
            size = f"{puzzle.width}x{puzzle.height}"
            colours = f" ({len(puzzle.palette)} colours)" if puzzle.palette else ""
            click.echo(
                f"{number:>3}  {size:<5}  {picture.level:<6}  {picture.names['en']}{colours}"
            )
