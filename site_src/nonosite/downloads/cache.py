"""The per-user cache: folders that are whole or absent, however many processes share them."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from platformdirs import user_cache_path

from nonosite.errors import SiteError


def cache_dir() -> Path:
    return Path(os.environ.get("NONO_CACHE_DIR") or user_cache_path("nono")).absolute()


def cached_folder(folder: Path, fill: Callable[[Path], None]) -> Path:
    """`folder`, written by `fill` if it is not there yet."""
    if folder.is_dir():
        return folder
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".", dir=folder.parent) as scratch:
            draft = Path(scratch, "draft")
            draft.mkdir()
            fill(draft)
            draft.rename(folder)
    except OSError as error:
        # The rename fails when another process got there first, and its copy is as good.
        if not folder.is_dir():
            raise SiteError(
                f"could not write to the cache at {folder.parent}: {error.strerror or error}; "
                "set NONO_CACHE_DIR to a folder you can write to"
            ) from None
    return folder
