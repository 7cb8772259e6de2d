"""The per-user cache: folders that are checked at each use, however many processes share them."""

import json
import os
import tempfile
import zlib
from collections.abc import Callable
from pathlib import Path

from platformdirs import user_cache_path

from nonosite.errors import SiteError

_RECORD = ".checksums.json"


def cache_dir() -> Path:
    return Path(os.environ.get("NONO_CACHE_DIR") or user_cache_path("nono")).absolute()


def cached_folder(folder: Path, fill: Callable[[Path], None]) -> Path:
    """`folder`, written by `fill` unless it is there and just as `fill` once left it."""
    if _is_whole(folder):
        return folder
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".", dir=folder.parent) as scratch:
            draft = Path(scratch, "draft")
            draft.mkdir()
            fill(draft)
            (draft / _RECORD).write_bytes(_record_of(draft))
            if folder.exists() and not _is_whole(folder):
                folder.rename(Path(scratch, "damaged"))
            draft.rename(folder)
    except OSError as error:
        # The rename fails when another process got there first, and its copy is as good.
        if not _is_whole(folder):
            raise SiteError(
                f"could not write to the cache at {folder.parent}: {error.strerror or error}; "
                "set NONO_CACHE_DIR to a folder you can write to"
            ) from None
    return folder


def _is_whole(folder: Path) -> bool:
    try:
        return (folder / _RECORD).read_bytes() == _record_of(folder)
    except OSError:
        return False


def _record_of(folder: Path) -> bytes:
    """A CRC is enough to notice damage, and quick enough for each rebuild of a preview."""
    checksums = {
        file.relative_to(folder).as_posix(): zlib.crc32(file.read_bytes())
        for file in folder.rglob("[!.]*")  # A file browser may leave hidden files of its own.
        if file.is_file()
    }
    return json.dumps({"version": 1, "files": checksums}, sort_keys=True).encode()
