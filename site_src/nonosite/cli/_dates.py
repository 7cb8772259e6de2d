"""A date on the command line."""

from datetime import date

import click

from nonosite.puzzles.schedule import read_date


class _Date(click.ParamType[date]):
    name = "YYYY-MM-DD"

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> date:
        try:
            return date.today() if value == "today" else read_date(value)
        except ValueError as error:
            self.fail(str(error), param, ctx)


DATE = _Date()
