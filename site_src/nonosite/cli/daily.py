"""`nono daily`"""

import json
from datetime import date, timedelta

import click

from nonosite.cli._dates import DATE
from nonosite.mkdocs_plugin.config_file import site_content
from nonosite.puzzles.schedule import days


@click.command("daily")
@click.argument("first", metavar="[DATE]", type=DATE, default="today")
@click.option("--days", "count", type=click.IntRange(1, 36_600), default=1, help="How many days.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
def command(first: date, count: int, as_json: bool) -> None:
    """Show the daily puzzles from DATE on, answers included."""
    content = site_content()
    for day in days(first, first + timedelta(count - 1)):
        picture = content.schedule.on(day)
        names = {**picture.names, **content.names(picture)}
        if as_json:
            entry = {"date": day.isoformat(), "id": picture.puzzle.id, "picture": picture.rows}
            click.echo(json.dumps(entry | {"name": names, "kind": picture.kind}))
        else:
            title = f"{names.get('en', picture.key)} ({picture.kind})"
            click.echo("\n".join([f"{day}  {title}", *picture.rows, ""]))
