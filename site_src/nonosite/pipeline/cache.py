"""Shrunk art, kept between runs so that a change to the curation takes seconds."""

import hashlib
import json
from importlib.metadata import version
from pathlib import Path

from nonosite.pipeline import carve, colour, filters, shrink
from nonosite.pipeline.shrink import Shrunk
from nonosite.pipeline.sketch import Sketch, Square


class ShrinkCache:
    """A file for each drawing and side, named by a hash of the art and of the recipe's code."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        code = [Path(str(m.__file__)).read_bytes() for m in (carve, colour, filters, shrink)]
        self._recipe = hashlib.sha256(b"".join(code) + version("resvg-py").encode()).hexdigest()

    def shrunk(self, svg: str, side: int) -> Shrunk:
        name = hashlib.sha256(f"{self._recipe} {side} {svg}".encode()).hexdigest()
        path = self._folder / f"{name[:32]}.json"
        try:
            return _decode(path.read_text())
        except (OSError, ValueError, TypeError):
            result = shrink.shrink(carve.carvings(carve.draw(svg)), side)
        self._folder.mkdir(parents=True, exist_ok=True)
        path.write_text(_encode(result))
        return result


def _encode(shrunk: Shrunk) -> str:
    grids = [
        [[(square.filled, square.colour) for square in row] for row in sketch.squares]
        for sketch in shrunk.sketches
    ]
    return json.dumps([grids, shrunk.fault], separators=(",", ":"))


def _decode(text: str) -> Shrunk:
    grids, fault = json.loads(text)
    sketches = (Sketch(tuple(tuple(Square(*s) for s in row) for row in grid)) for grid in grids)
    return Shrunk(tuple(sketches), fault)
