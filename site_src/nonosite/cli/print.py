"""`nono print`: a PDF worksheet."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from pathlib import Path

import click

from nonocore import solve
from nonosite.cli._dates import DATE
from nonosite.cli._random import random_puzzles, read_size
from nonosite.errors import SiteError
from nonosite.i18n.messages import Locale
from nonosite.mkdocs_plugin.config_file import site_content
from nonosite.paper import LAYOUTS, PAPER_SIZES, Exercise, Worksheet, steps
from nonosite.publish.content import Content, name_in
from nonosite.puzzles.files import label, load, titled
from nonosite.puzzles.own_folder import load_folder
from nonosite.puzzles.require_solvable import admit
from nonosite.puzzles.schedule import days

_MOST_PUZZLES = 400
_COUNT = click.IntRange(1, _MOST_PUZZLES)


@click.command()
@click.argument("files", nargs=-1, type=click.Path(allow_dash=True, path_type=Path))
@click.option("--date", "dates", type=DATE, multiple=True, help="That day's puzzle; repeatable.")
@click.option("--days", "day_count", type=_COUNT, help="How many days from each date, or today.")
@click.option("--random", "random_count", type=_COUNT, help="Add this many random puzzles.")
@click.option("--size", default="10", show_default=True, help="Of random puzzles: 10 or 15x10.")
@click.option("--seed", type=int, help="The same seed gives the same random puzzles.")
@click.option(
    "--paper", type=click.Choice(PAPER_SIZES, case_sensitive=False), default="a4", show_default=True
)
@click.option("--per-page", type=click.Choice(LAYOUTS), help="[default: as many as fit well]")
@click.option("--answers/--no-answers", default=True, help="Add answer pages.  [default: add]")
@click.option("--steps", "with_steps", is_flag=True, help="Add each solution, step by step.")
@click.option("--title", help="The heading of the puzzle pages.")
@click.option("--language", default="en", show_default=True, help="The language of the sheet.")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    default="nonograms.pdf",
    show_default=True,
)
@click.option("--force", is_flag=True, help="Replace the output file if it exists.")
def command(
    files: Sequence[Path],
    dates: Sequence[date],
    day_count: int | None,
    random_count: int | None,
    size: str,
    seed: int | None,
    paper: str,
    per_page: int | None,
    answers: bool,
    with_steps: bool,
    title: str | None,
    language: str,
    output: Path,
    force: bool,
) -> None:
    """Make a PDF worksheet. FILES are puzzle files, images, or folders of them."""
    if not (files or dates or day_count or random_count):
        raise SiteError("there is nothing to print; give files, --date DATE or --random N")
    if output.exists() and not force:
        raise SiteError(f"{output}: the file exists; add --force to replace it")
    if any(path.resolve() == output.resolve() for path in files):
        raise SiteError(f"{output}: this is one of the puzzles; choose another output file")
    content = site_content()
    locale = content.locale(language)
    exercises = [exercise for path in files for exercise in _from_path(path, locale)]
    if dates or day_count:
        exercises += _from_dates(content, dates or [date.today()], day_count or 1, locale)
    at_random = random_puzzles(read_size(size), random_count or 0, seed)
    exercises += (Exercise(solve(puzzle).grid) for puzzle in at_random)
    _check_limits(exercises, with_steps)

    sheet = Worksheet(exercises, locale, paper, title)
    sheet.add_puzzles(per_page)
    if answers:
        sheet.add_answers()
    if with_steps:
        sheet.add_steps()
    summary = f"{_counted(len(exercises), 'puzzle')}, {_counted(sheet.pages, 'page')}"
    output.write_bytes(sheet.pdf())
    click.echo(f"Wrote {output}: {summary}")


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def _check_limits(exercises: Sequence[Exercise], with_steps: bool) -> None:
    if not 1 <= len(exercises) <= _MOST_PUZZLES:
        raise SiteError(f"a worksheet has 1 to {_MOST_PUZZLES} puzzles, not {len(exercises)}")
    for number, exercise in enumerate(exercises, 1):
        width, height = len(exercise.picture[0]), len(exercise.picture)
        if with_steps and max(width, height) > steps.MAX_SIDE:
            raise SiteError(
                f"puzzle {number} is {width}×{height}; --steps takes sides up to {steps.MAX_SIDE}"
            )


def _from_path(path: Path, locale: Locale) -> Iterator[Exercise]:
    def credit(author: str, *notices: str) -> str:
        by = author and locale.t("paper.by", author=author)
        return ", ".join(filter(None, [by, *notices]))

    if path.is_dir():
        for own in load_folder(path):
            yield Exercise(own.picture.rows, own.title, credit(own.author, own.copyright))
        return
    bundle = [loaded.document for loaded in load(path)]
    for number, document in enumerate(bundle, 1):
        if len(bundle) == 1:
            document, source = titled(document, path), label(path)
        else:
            source = f"{label(path)}, puzzle {number}"
        note = credit(document.author, document.copyright, document.licence)
        yield Exercise(admit(document, source), document.title, note)


def _from_dates(
    content: Content, firsts: Sequence[date], count: int, locale: Locale
) -> Iterator[Exercise]:
    for first in firsts:
        for day in days(first, first + timedelta(count - 1)):
            picture = content.schedule.on(day)
            yield Exercise(picture.rows, name_in(locale, picture), locale.date(day))
