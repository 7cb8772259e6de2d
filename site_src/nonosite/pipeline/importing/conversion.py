"""One image's best puzzle, its runners-up, and whether it is good."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from PIL import Image

from nonocore.model.errors import InvalidInput
from nonosite.pipeline.picking.drawing import Drawing, NoPuzzle, drawing_of
from nonosite.pipeline.picking.finishing import finished, graded_parts
from nonosite.pipeline.picking.search import Found, Wanted, as_drawn, best, hardest
from nonosite.puzzles import images
from nonosite.puzzles.blobs import is_plain
from nonosite.puzzles.picture import Picture

RUNNERS_UP = 2
_MIN_LIKENESS = 0.58
_MIN_FLATNESS = 0.55


@dataclass(frozen=True)
class Choice:
    """`parts` is the whole, or its tiles. `changes` counts the squares that were mended."""

    whole: Picture
    parts: Sequence[Picture]
    changes: int
    colours_merged: int = 0

    def __str__(self) -> str:
        whole, first = self.whole.puzzle, self.parts[0].puzzle
        size = f"{whole.width}x{whole.height}"
        if len(self.parts) > 1:
            size = f"{len(self.parts)} tiles of {first.width}x{first.height}"
        colours = f"{len(whole.palette)} colours" if whole.palette else "black and white"
        words = [size, colours, hardest([part.level or "" for part in self.parts])]
        if self.changes:
            words.append(f"{self.changes} square{'s' * (self.changes > 1)} changed")
        if self.colours_merged:
            words.append(f"{self.colours_merged} more of its colours merged into these")
        return ", ".join(words)


@dataclass(frozen=True)
class Conversion:
    """`choices` has the best first. `fault` says why it is poor, or why there is none."""

    choices: Sequence[Choice] = ()
    fault: str = ""


@dataclass(frozen=True)
class Request:
    """`frame` is an exact width and height. Pixel art keeps its size unless one `is_sized`."""

    wanted: Wanted
    frame: tuple[int, int] | None = None
    is_sized: bool = False


def convert(image: Image.Image, blank: Picture, request: Request) -> Conversion:
    """`blank` has the key, the title and the credit."""
    wanted = request.wanted
    try:
        if exact := _pixel_art(image, blank, request):
            return Conversion([exact])
        drawing = drawing_of(image)
        drawing = drawing.framed(*request.frame) if request.frame else drawing
        found = best(drawing, wanted, 1 + RUNNERS_UP)
    except (NoPuzzle, InvalidInput) as cause:
        return Conversion(fault=str(cause))
    choices = [_choice(finished(each, blank, drawing), each, wanted) for each in found]
    return Conversion(choices, _fault(drawing, found[0], choices[0].whole))


def _choice(whole: Picture, found: Found, wanted: Wanted) -> Choice:
    return Choice(whole, graded_parts(whole, found, wanted.layout), found.changes)


def _fault(drawing: Drawing, found: Found, picture: Picture) -> str:
    if drawing.flatness < _MIN_FLATNESS:
        return "it has shades like a photo's, and no clear shapes"
    if is_plain(picture.rows):
        return "it comes out as a blob, with no detail"
    if found.likeness - found.trial.shortfall < _MIN_LIKENESS:
        return f"too much of its detail is lost in {picture.side} squares"
    return ""


def _pixel_art(image: Image.Image, blank: Picture, request: Request) -> Choice | None:
    """None for any other image."""
    traced, wanted = images.trace(image, None), request.wanted
    # Soft edges show that a small icon's pixels are not meant as squares.
    if traced.size == image.size and any(image.getchannel("A").histogram()[1:-1]):
        return None
    is_its_size = (
        request.frame == traced.size if request.frame else max(traced.size) in wanted.sides
    )
    if not traced.is_exact or (request.is_sized and not is_its_size):
        return None
    rows, palette = traced.colour_picture(wanted.colours)
    found = as_drawn(rows if len(palette) > 1 else traced.picture(), palette, wanted)
    whole = finished(found, blank, None)
    # A colour puzzle is its own reveal.
    colours = None if whole.palette else images.revealed_colours(traced) or whole.colours
    choice = _choice(replace(whole, colours=colours), found, wanted)
    lost = traced.colours_lost(palette) if whole.palette else {}
    return replace(choice, colours_merged=lost["found"] - lost["kept"]) if lost else choice
