"""`nono import`: the best puzzle for each image, as a file."""

import os
import re
from collections.abc import Sequence
from datetime import date
from pathlib import Path

import click

from nonocore.explain.grading import EXPERT, GRADES
from nonocore.model.marks import COLOURS, MAX_LENGTH
from nonosite.cli._dates import DATE
from nonosite.errors import SiteError
from nonosite.puzzles.mosaic import read_shape
from nonosite.puzzles.picture import Credit
from nonosite.puzzles.reader import listed

_FOLDER = click.Path(file_okay=False, path_type=Path)
_SIZE = re.compile(r"([0-9]{1,4})(?: ?([-–x×]) ?([0-9]{1,4}))?", re.I)
# Notes and puzzles among a folder's images. Any other file is read, or reported.
_TEXT = {".txt", ".md", ".json", ".csv", ".html", ".xml", ".non"}
_SIDES = range(5, MAX_LENGTH + 1)
_TILE_SIDES = (10, 15, 20)
# Proving a larger expert puzzle takes many seconds a try.
_EXPERT_SIDES = (15, 20, 25)


@click.command()
@click.argument(
    "images", metavar="IMAGE...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
@click.option("--to", "folder", type=_FOLDER, required=True, help="Where the puzzle files go.")
@click.option(
    "--size",
    help="The longer side (20), a range of them (15-25), or an exact size (20x15).  "
    "[default: 20-50, or more if narrow; pixel art keeps its own]",
)
@click.option("--grade", type=click.Choice(GRADES, case_sensitive=False), help="Only this grade.")
@click.option(
    "--colours",
    "--colors",
    type=click.IntRange(1, len(COLOURS)),
    help="At most so many; 1 is black and white.  [default: what suits the image, up to 7]",
)
@click.option("--mosaic", metavar="3x2", help="Cut each picture into tiles, across by down.")
@click.option("--start", type=DATE, help="Date the files from this day, skipping days taken.")
@click.option("--every", type=click.IntRange(1, 366), metavar="DAYS", help="Days between dates.")
@click.option("--title", default="", help="For one image.  [default: from its name]")
@click.option("--author", default="", help="[default: from the image's metadata]")
@click.option("--copyright", "notice", default="", help="[default: from the image's metadata]")
@click.option("--licence", "--license", default="", help="[default: from the image's metadata]")
@click.option("--keep-poor", is_flag=True, help="Write a fair puzzle even if it looks poor.")
@click.option("--sheets", type=_FOLDER, help="For the contact sheets.  [default: FOLDER/_sheets]")
def command(
    images: Sequence[Path],
    folder: Path,
    size: str | None,
    grade: str | None,
    colours: int | None,
    mosaic: str | None,
    start: date | None,
    every: int | None,
    title: str,
    author: str,
    notice: str,
    licence: str,
    keep_poor: bool,
    sheets: Path | None,
) -> None:
    """Find the best puzzle for each image, and write its file.

    An IMAGE may be a folder of them. No file is ever replaced. Exits with 1 if an image makes no
    good puzzle, and with 2 if one cannot be read.
    """
    sources = [file for path in images for file in _files_of(path)]
    layout = _layout(mosaic)
    if title and len(sources) > 1:
        raise SiteError("--title is for one image; several take their titles from their names")
    if every and not start:
        raise SiteError("--every needs --start")
    if mosaic and (start or grade):
        raise SiteError("--mosaic goes with neither --start nor --grade")
    sides, frame = _sizes(size, layout) if size else (None, None)

    # The matrices are small, so more threads would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from nonosite.pipeline.importing.conversion import Request
    from nonosite.pipeline.importing.run import Import, Outcome
    from nonosite.pipeline.importing.sheet import write_contact_sheets
    from nonosite.pipeline.importing.shelf import Shelf
    from nonosite.pipeline.picking.search import SIDES, Wanted

    tiled = [side * max(layout) for side in _TILE_SIDES if side * max(layout) <= MAX_LENGTH]
    usual = _EXPERT_SIDES if grade == EXPERT else SIDES
    wanted = Wanted(sides or (tiled if mosaic else usual), colours, grade, layout)
    shelf = Shelf(folder, sources, start, every or 1)
    credit = Credit(author, notice, licence)
    job = Import(shelf, Request(wanted, frame, bool(size)), title, credit, keep_poor)
    try:
        outcomes = job.run(sources)
    finally:
        pages = write_contact_sheets(job.tiles, sheets or folder / "_sheets") if job.tiles else []
    click.echo(", ".join(f"{outcomes[each]} {each.value}" for each in Outcome if outcomes[each]))
    if pages:
        click.echo(f"Contact sheet: {pages[0]}" + f" to {pages[-1].name}" * (len(pages) > 1))
    if outcomes[Outcome.WRITTEN] and grade == EXPERT:
        click.echo("A site publishes expert puzzles with the option expert: true")
    if outcomes[Outcome.UNREADABLE] or outcomes[Outcome.POOR]:
        raise SystemExit(2 if outcomes[Outcome.UNREADABLE] else 1)


def _files_of(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = [each for each in listed(path) if each.is_file() and each.suffix.lower() not in _TEXT]
    if not files:
        raise SiteError(f"{path}: the folder has no images")
    return files


def _layout(mosaic: str | None) -> tuple[int, int]:
    try:
        layout = read_shape(mosaic) if mosaic else (1, 1)
    except ValueError as error:
        raise SiteError(f"--mosaic: {error}") from None
    if max(layout) * _TILE_SIDES[0] > MAX_LENGTH:
        raise SiteError(f"--mosaic: at most {MAX_LENGTH // _TILE_SIDES[0]} tiles fit in a line")
    return layout


def _sizes(size: str, layout: tuple[int, int]) -> tuple[list[int], tuple[int, int] | None]:
    """The longer sides to try, and the width and height if those are fixed."""
    if not (match := _SIZE.fullmatch(size.strip())):
        raise SiteError(f"--size is like 20, 15-25 or 20x15, not {size!r}")
    first, second = int(match[1]), int(match[3] or match[1])
    if first not in _SIDES or second not in _SIDES:
        raise SiteError(f"--size: a side has {_SIDES[0]} to {_SIDES[-1]} squares")
    if match[2] and match[2] in "xX×":
        if first % layout[0] or second % layout[1]:
            raise SiteError(f"--size: {size} squares do not divide into the mosaic's tiles")
        return [max(first, second)], (first, second)
    low, high = sorted((first, second))
    return sorted({low, high, *(side for side in range(low, high) if side % 5 == 0)}), None
