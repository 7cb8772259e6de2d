"""Pyodide as its makers publish it: downloaded, or taken from a local copy."""

import hashlib
import json
import shutil
from pathlib import Path

from nonosite.downloads.cache import cache_dir, cached_folder
from nonosite.downloads.npm import fetch_package, integrity_of, unpack
from nonosite.errors import SiteError

# The worker relies on private options of these very releases. With a new one, change PYTHON,
# the licences and pyodide-build's marker in pyproject.toml too.
#
# 314.0.8 lacks the guard that keeps wasm-GC off on iOS, where it has crashed tabs (Pyodide's
# issues 5428 and 5670). It is accepted only as a local copy.
VERSION = "314.0.7"
PYTHON = (3, 14)
_INTEGRITY = {
    VERSION: "sha512-0YvXxEhfEdpLfb/XkM2BFAeMROq0iMUX2bzzH9pOttyM"
    "cWkwq+HbE5uyuGD82LN7y2q+SNvi/6V5JEsOlD2R1A==",
    "314.0.8": "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41"
    "dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ==",
}

_FILES = (
    "package.json",
    "pyodide-lock.json",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide.mjs",
    "python_stdlib.zip",
)
_LOCAL_COPY = f"the npm package pyodide@{VERSION}, unpacked or as its .tgz"


def pyodide_package(local_copy: Path | None) -> Path:
    """The unpacked package in the cache. Its folder's name changes whenever its contents do."""
    if local_copy is None:
        try:
            return fetch_package("pyodide", VERSION, _INTEGRITY[VERSION])
        except SiteError as error:
            raise SiteError(
                f"{error}\nTo build without this download, set the nonogram plugin's option "
                f"`runtime` in mkdocs.yml to a local copy of {_LOCAL_COPY}."
            ) from None
    try:
        return _adopt(local_copy)
    except (OSError, ValueError) as error:
        cause = f"{error.filename}: {error.strerror}" if isinstance(error, OSError) else error
        raise SiteError(f"option `runtime`: {cause}; expected {_LOCAL_COPY}") from None


def _adopt(local_copy: Path) -> Path:
    if local_copy.is_dir():
        files = [local_copy / name for name in _FILES]
        if version_of(local_copy) not in _INTEGRITY:
            raise ValueError(f"{local_copy} holds another package or version")
    else:
        files = [local_copy]
    stamps = [(str(file.resolve()), file.stat().st_size, file.stat().st_mtime_ns) for file in files]
    key = hashlib.sha256(repr(stamps).encode()).hexdigest()[:12]
    tarball = None if local_copy.is_dir() else local_copy.read_bytes()

    def fill(folder: Path) -> None:
        if tarball is None:
            for file in files:
                shutil.copyfile(file, folder / file.name)
        elif integrity_of(tarball) in _INTEGRITY.values():
            unpack(tarball, folder, str(local_copy))
        else:
            raise ValueError(f"{local_copy} does not match the pinned hash")

    return cached_folder(cache_dir() / "npm" / f"pyodide-local-{key}", fill)


def version_of(folder: Path) -> str | None:
    try:
        return str(json.loads((folder / "package.json").read_bytes())["version"])
    except (ValueError, LookupError, TypeError):
        return None
