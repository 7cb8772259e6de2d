"""The contact sheet of an import: each image, its puzzle, its win, and its runners-up."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path

from PIL import Image, ImageOps

from nonosite.pipeline.importing.conversion import RUNNERS_UP, Conversion
from nonosite.pipeline.sheets import Tile, as_solved, in_colour, write_sheets

_PIXELS = 120


def tile_of(name: str, image: Image.Image, conversion: Conversion) -> Tile:
    scaling = Image.Resampling.LANCZOS if max(image.size) > _PIXELS else Image.Resampling.NEAREST
    source = ImageOps.contain(image, (_PIXELS, _PIXELS), scaling)
    # On grey, so that both white art and black art show.
    source = Image.alpha_composite(Image.new("RGBA", source.size, "#c4c8d0"), source)
    images: list[Image.Image | None] = [source]
    caption = [f"{name}: {conversion.fault}" if conversion.fault else name, "", ""]
    if conversion.choices:
        first, *others = conversion.choices
        reveal = first.whole.reveal
        images += [as_solved(first.whole), in_colour(reveal) if reveal else None]
        images += [as_solved(other.whole) for other in others]
        caption[1:] = str(first), f"Runners-up: {'; '.join(map(str, others))}" if others else ""
    return Tile(images + [None] * (3 + RUNNERS_UP - len(images)), caption)


def write_contact_sheets(tiles: Sequence[Tile], folder: Path) -> list[Path]:
    """Under a name that no earlier import took."""
    names = (f"import-{number}" for number in count(1))
    name = next(name for name in names if not any(folder.glob(f"{name}-*")))
    return write_sheets(tiles, folder, name, _PIXELS)
