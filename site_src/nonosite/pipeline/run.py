"""One whole run of the pipeline."""

import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import click

from nonosite.downloads.cache import cache_dir
from nonosite.pipeline import art, report
from nonosite.pipeline.cache import ShrinkCache
from nonosite.pipeline.curation import CHOICES, Curation, read_curation
from nonosite.pipeline.figure import write_steps
from nonosite.pipeline.selection import SHRUNK_SIDES, Shrinker, curated, select
from nonosite.puzzles.catalogue import BUILT_IN, Catalogue, Picture, save_catalogue

# The guide's example. No daily shows this subject.
_STEPS_SLOT = (15, "orca")


def run(folder: Path, sheets: Path, released: Sequence[Picture]) -> None:
    own = folder / "curation"
    curation = read_curation(own if own.exists() else BUILT_IN / "curation")
    click.echo("Reading the art (downloaded once for this user)", err=True)
    subjects = curated(art.fetch_subjects(curation.languages), curation)
    shrunk = cache(ShrinkCache(cache_dir() / "pictures").shrunk)
    _shrink_all(subjects, shrunk)
    selection = select(subjects, curation, shrunk, released)
    save_catalogue(selection.catalogue, folder)
    click.echo("Drawing contact sheets", err=True)
    report.write_catalogue_sheets(selection.catalogue, sheets)
    report.write_candidate_sheets(subjects, shrunk, sheets)
    _write_example(subjects, curation, selection.catalogue, sheets / "making-steps.png")
    click.echo(report.drop_table(selection))
    click.echo(f"The catalogue is in {folder} and the contact sheets are in {sheets}")


def _shrink_all(subjects: Sequence[art.Subject], shrunk: Shrinker) -> None:
    drawings = [svg for subject in subjects if subject.kind for svg in subject.art.values()]
    label = f"Shrinking {len(drawings)} drawings"
    with click.progressbar(drawings, label=label, show_pos=True, file=sys.stderr) as progress:
        for done, svg in enumerate(progress, 1):
            for side in SHRUNK_SIDES:
                shrunk(svg, side)
            # Click draws its bar only on a terminal, and a log should show progress too.
            if done % 250 == 0 and not sys.stderr.isatty():
                click.echo(f"  {done}/{len(drawings)}", err=True)


def _write_example(
    subjects: Sequence[art.Subject], curation: Curation, catalogue: Catalogue, path: Path
) -> None:
    side, key = _STEPS_SLOT
    source, _ = CHOICES[curation.chosen.get(_STEPS_SLOT, next(iter(CHOICES)))]
    svgs = {subject.key: subject.art.get(source) for subject in subjects}
    for picture in catalogue.unlimited[side]:
        if picture.key == key and (svg := svgs[key]):
            write_steps(svg, picture, path)
