"""The licences of all that a built site hands to its visitors, as their holders publish them."""

from pathlib import Path
from shutil import copyfile

from nonosite.bundle.assets import FOLDER
from nonosite.puzzles.catalogue import BUILT_IN


def write_licences(site_dir: Path) -> None:
    folder = site_dir / FOLDER / "licences"
    folder.mkdir(parents=True, exist_ok=True)
    for text in Path(__file__).parent.glob("*.txt"):
        copyfile(text, folder / text.name)
    copyfile(BUILT_IN / "NOTICE.txt", site_dir / FOLDER / "pictures-notice.txt")
