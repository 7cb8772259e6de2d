"""The one reader of packs: the catalogue's files, the library's, an author's folder, a series."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from nonosite.errors import SiteError
from nonosite.puzzles.file_bytes import naming
from nonosite.puzzles.files import words_of
from nonosite.puzzles.mosaic import read_shape
from nonosite.puzzles.pack import Pack
from nonosite.puzzles.pack_file import PACK, Form, Lender, read_pack_file
from nonosite.puzzles.picture import Picture, Tile
from nonosite.puzzles.puzzle_file import load_puzzle, slug

_NOT_A_PUZZLE = re.compile(
    r"[.~].*|.*~|#.*#|.*\.(bak|swp|tmp)|thumbs\.db|desktop\.ini|icon\r|__macosx"
    r"|(readme|licen[cs]e|copying)(\.(md|txt|rst|html))?",
    re.I | re.S,
)
_PACK_HEADER = re.compile(rb"(?im)^\W*nono-pack\b")
_MOSAIC = re.compile(r"(?P<name>.+)\.mosaic[-_ ]?(?P<shape>.*)", re.I | re.S)


def read_pack(
    path: Path, form: Form = PACK, *, expert: bool = False, lender: Lender | None = None
) -> Pack:
    """A file in that `form`, or a folder of puzzle files in order of their names.

    Every picture is proved line-solvable or, with `expert`, to have one solution. One `SiteError`
    lists every file of a folder that is at fault.
    """
    if not path.is_dir():
        return read_pack_file(path, form, expert, lender or {})
    mosaic = _MOSAIC.fullmatch(path.name)
    name = mosaic["name"] if mosaic else path.name
    pack = _read_files(Pack(slug(name), {"en": words_of(name)}, ()), _files_in(path), expert)
    return _as_mosaic(pack, path, mosaic["shape"]) if mosaic else pack


def read_subfolders(folder: Path, expert: bool, but: Collection[Path] = ()) -> list[Pack]:
    """Each as a pack, with the mosaics in it. Those with no puzzles are left out."""
    packs: dict[str, Pack] = {}
    faults = []
    for path in _folders_in(folder):
        if any(other.resolve().is_relative_to(path.resolve()) for other in but):
            continue
        try:
            pack = _with_mosaics(read_pack(path, expert=expert), path, expert)
        except SiteError as error:
            faults.append(str(error))
            continue
        if pack.pictures and packs.setdefault(pack.key, pack) is not pack:
            faults.append(f"{path}: its address, {pack.key}, is also another's; rename one of them")
    if faults:
        raise SiteError("\n".join(faults))
    return list(packs.values())


def listed(folder: Path) -> list[Path]:
    """What a folder holds, in order of name, without what editors and file browsers leave."""
    return sorted((p for p in folder.iterdir() if not is_passed_over(p.name)), key=_order)


def is_passed_over(name: str) -> bool:
    return bool(_NOT_A_PUZZLE.fullmatch(name))


def _files_in(folder: Path) -> list[Path]:
    return [path for path in listed(folder) if not path.is_dir()]


def _folders_in(folder: Path) -> list[Path]:
    return [path for path in listed(folder) if path.is_dir() and not path.name.startswith("_")]


def _order(path: Path) -> tuple[str, str]:
    """Week 2 before week 10, and alike on macOS, which stores accents apart from their letters."""
    name = unicodedata.normalize("NFC", path.name)
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(20), name.casefold()), name


def _read_files(pack: Pack, paths: Sequence[Path], expert: bool) -> Pack:
    """A pack's file among them brings its pictures, and may give the pack its names and icon."""
    pictures: list[Picture] = []
    faults = []
    for path in paths:
        try:
            if not is_pack_file(path):
                pictures.append(load_puzzle(path, expert))
                continue
            part = read_pack(path, expert=expert)
            pack = replace(pack, names={**pack.names, **part.names}, icon=part.icon or pack.icon)
            pictures += (replace(picture, source=path) for picture in part.pictures)
        except SiteError as error:
            faults.append(str(error))
    if faults := [*faults, *_clashes(pictures)]:
        raise SiteError("\n".join(faults))
    return replace(pack, pictures=tuple(pictures))


def is_pack_file(path: Path) -> bool:
    """Whatever its encoding or version, so that a fault in either is named as a pack's."""
    with naming(path), path.open("rb") as file:
        return bool(_PACK_HEADER.search(file.read(2000).replace(b"\0", b"")))


def _clashes(pictures: Sequence[Picture]) -> Iterator[str]:
    first_at: dict[str, Picture] = {}
    for picture in pictures:
        first = first_at.setdefault(picture.key, picture)
        if first is not picture:
            yield (
                f"{picture.source}: its address, {picture.key}, is also that of "
                f"{first.file.name}; rename one of them"
            )


def _with_mosaics(pack: Pack, folder: Path, expert: bool) -> Pack:
    pictures = list(pack.pictures)
    for path in _folders_in(folder):
        if not _MOSAIC.fullmatch(path.name):
            raise SiteError(
                f"{path}: a folder in a pack is a mosaic, with a name like {path.name}.mosaic-3x2; "
                f"to leave it out, call it _{path.name}"
            )
        pictures += read_pack(path, expert=expert).pictures

    def place(picture: Picture) -> tuple[str, str]:
        return _order(folder / picture.file.relative_to(folder).parts[0])

    if faults := list(_clashes(pictures)):
        raise SiteError("\n".join(faults))
    return replace(pack, pictures=tuple(sorted(pictures, key=place)))


def _as_mosaic(pack: Pack, folder: Path, shape: str) -> Pack:
    try:
        across, down = read_shape(shape)
    except ValueError as error:
        raise SiteError(f"{folder}: {error}") from None
    if len(pack.pictures) != across * down:
        raise SiteError(f"{folder}: it holds {len(pack.pictures)} tiles, not {across * down}")
    sizes = {f"{picture.puzzle.width}x{picture.puzzle.height}" for picture in pack.pictures}
    if len(sizes) > 1:
        raise SiteError(f"{folder}: its tiles differ in size: {', '.join(sorted(sizes))}")
    tiles = (
        replace(
            picture,
            key=f"{pack.key}-{index + 1}",
            names=pack.names,
            tile=Tile(pack.key, across, down, index),
        )
        for index, picture in enumerate(pack.pictures)
    )
    return replace(pack, pictures=tuple(tiles))
