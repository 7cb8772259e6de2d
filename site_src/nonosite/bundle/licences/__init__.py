"""The licences of all that a built site hands to its visitors, as their holders publish them."""

from pathlib import Path

from nonosite.bundle.assets import FOLDER
from nonosite.puzzles.catalogue import BUILT_IN


def licence_files() -> dict[str, Path]:
    """By their address in a site."""
    texts = sorted(Path(__file__).parent.glob("*.txt"))
    pictures = {f"{FOLDER}/pictures-notice.txt": BUILT_IN / "NOTICE.txt"}
    return {f"{FOLDER}/licences/{text.name}": text for text in texts} | pictures
