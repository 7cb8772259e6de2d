"""One whole run of `nono import`."""

import os
import signal
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import astuple, dataclass, field, replace
from enum import Enum
from multiprocessing import get_context
from pathlib import Path

import click

from nonosite.errors import SiteError
from nonosite.pipeline.importing.conversion import Conversion, Request, convert
from nonosite.pipeline.importing.credits import credit_of_bitmap, credit_of_svg
from nonosite.pipeline.importing.sheet import tile_of
from nonosite.pipeline.importing.shelf import Shelf
from nonosite.pipeline.sheets import Tile
from nonosite.puzzles.file_bytes import as_text, is_svg, read_bytes
from nonosite.puzzles.images import open_image
from nonosite.puzzles.picture import Credit, Picture
from nonosite.puzzles.puzzle_file import slug, title_of

# Each may hold a photo of some hundred megabytes.
_MOST_WORKERS = 4

_Result = tuple[Conversion, Tile]


class Outcome(Enum):
    WRITTEN = "written"
    THERE = "already there"
    POOR = "with no good puzzle"
    UNREADABLE = "unreadable"


@dataclass
class Import:
    """`title` and `credit` come before what an image's name and metadata say."""

    shelf: Shelf
    request: Request
    title: str
    credit: Credit
    keep_poor: bool
    tiles: list[Tile] = field(default_factory=list)

    def run(self, sources: Sequence[Path]) -> Counter[Outcome]:
        """Prints a line as each image is done. One that fails does not stop the rest."""
        names = [self.shelf.name_for(source) for source in sources]
        outcomes = Counter[Outcome]()
        # A new interpreter for each worker, since a fork would inherit locks that threads hold.
        pool = ProcessPoolExecutor(min(os.cpu_count() or 1, _MOST_WORKERS), get_context("spawn"))
        try:
            with _deaf_to_ctrl_c():
                jobs = [
                    (source, name, self._start(pool, source, name))
                    for source, name in zip(sources, names, strict=True)
                ]
            for number, job in enumerate(jobs, 1):
                outcome, words = self._take(*job)
                outcomes[outcome] += 1
                click.echo(f"[{number}/{len(sources)}] {words}")
        finally:
            with _deaf_to_ctrl_c():
                pool.shutdown(cancel_futures=True)
        return outcomes

    def _start(self, pool: Executor, source: Path, name: str) -> Future[_Result] | None:
        if self.shelf.holder_of(name):
            return None
        title = self.title or title_of(source)
        blank = Picture(slug(name), "own", {"en": title} if title else {}, (), credit=self.credit)
        return pool.submit(_converted, source, blank, self.request)

    def _take(self, source: Path, name: str, job: Future[_Result] | None) -> tuple[Outcome, str]:
        if (holder := self.shelf.holder_of(name)) or not job:
            return Outcome.THERE, f"{source}: not imported, since {holder} exists already"
        try:
            conversion, tile = job.result()
        except SiteError as error:
            return Outcome.UNREADABLE, str(error)
        self.tiles.append(tile)
        if not conversion.choices or (conversion.fault and not self.keep_poor):
            anyway = " (--keep-poor writes the best all the same)" if conversion.choices else ""
            return Outcome.POOR, f"{source}: no good puzzle: {conversion.fault}{anyway}"
        path = self.shelf.add(name, conversion.choices[0].parts)
        words = [f"{source} -> {path}: {conversion.choices[0]}", conversion.fault]
        if source.resolve().parent == self.shelf.folder.resolve():
            words.append("move the image out of the folder before you build")
        return Outcome.WRITTEN, "; ".join(filter(None, words))


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Workers that start meanwhile stay so, and rely on this process to live and stop them."""
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _converted(source: Path, blank: Picture, request: Request) -> _Result:
    """The image's own credit fills the gaps in that of `blank`."""
    image, data = open_image(source, with_fonts=True), read_bytes(source)
    own = credit_of_svg(as_text(data)) if is_svg(data) else credit_of_bitmap(image)
    pairs = zip(astuple(blank.credit or own), astuple(own), strict=True)
    credit = Credit(*(given or found for given, found in pairs))
    conversion = convert(image, replace(blank, credit=credit), request)
    return conversion, tile_of(source.name, image, conversion)
