"""`nono pictures`"""

import os
from importlib.util import find_spec
from pathlib import Path

import click

from nonosite.errors import SiteError
from nonosite.puzzles.catalogue import BUILT_IN

_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command()
@click.argument("folder", type=_FOLDER, default=BUILT_IN)
@click.option(
    "--sheets",
    type=_FOLDER,
    default="build/pictures",
    show_default=True,
    help="Where to write the contact sheets.",
)
def command(folder: Path, sheets: Path) -> None:
    """Make the picture catalogue from emoji art.

    Writes it to FOLDER, or over the built-in one. Dailies that are already there keep their order
    and their squares. FOLDER/curation, if there is one, replaces the built-in curation.
    """
    if missing := [name for name in ("numpy", "scipy") if not find_spec(name)]:
        needed = " ".join(missing)
        raise SiteError(f"the pictures extra is not installed; add it with: pip install {needed}")
    # The matrices are small, so more threads would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from nonosite.pipeline.run import run

    run(folder, sheets)
