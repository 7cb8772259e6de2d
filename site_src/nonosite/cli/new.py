"""`nono new`"""

import shutil
from pathlib import Path

import click

from nonosite.errors import SiteError

_PACKAGE = Path(__file__).parents[1]


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def command(folder: Path) -> None:
    """Write a site's mkdocs.yml and docs/ into DIR, ready to build."""
    # A wheel carries the default site; in a checkout it is the repository's own.
    starter = _PACKAGE / "starter" if (_PACKAGE / "starter").is_dir() else _PACKAGE.parents[1]
    for name in ("mkdocs.yml", "mkdocs.yaml", "docs"):
        if (folder / name).exists():
            raise SiteError(f"{folder / name} is there already; nothing was written")
    shutil.copytree(starter / "docs", folder / "docs", copy_function=shutil.copyfile)
    shutil.copyfile(starter / "mkdocs.yml", folder / "mkdocs.yml")
    click.echo(f"Wrote a site in {folder}. In that folder, run `nono serve` or `nono build`.")
