"""Compiling modules to the runtime's bytecode, which spares each player's device the work."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from nonosite.bundle.pyodide.archive import Modules, unzipped, zipped
from nonosite.bundle.pyodide.package import PYTHON

_TIME_LIMIT_SECONDS = 600
# The same bytes every time, with no docstrings, and no columns for a traceback to underline.
_SETTINGS = {"PYTHONHASHSEED": "0", "PYTHONOPTIMIZE": "2", "PYTHONNODEBUGRANGES": "1"}


class CompileFailed(Exception):
    """This compiler does not work here; the next one may."""


class Compiler(NamedTuple):
    name: str
    compile: Callable[[Modules], Modules]


def compilers(package: Path) -> Iterator[Compiler]:
    """Those that this machine has, the quickest first."""
    if sys.version_info[:2] == PYTHON and find_spec("pyodide_build"):
        command = [sys.executable, "-m", "pyodide_cli", "py-compile", "--silent"]
        yield Compiler("pyodide py-compile", partial(_rewrite_zip, command))
    for node in _nodes():
        command = [node, str(Path(__file__).with_name("compile.mjs")), str(package)]
        yield Compiler("Pyodide under Node.js", partial(_rewrite_zip, command))


def _nodes() -> Iterator[str]:
    if node := shutil.which("node"):
        yield node
    # Playwright's wheel carries a Node.js, so pip alone can supply one.
    if (playwright := find_spec("playwright")) and playwright.origin:
        driver = Path(playwright.origin).with_name("driver")
        if node := shutil.which("node", path=driver):
            yield node


def _rewrite_zip(command: list[str], modules: Modules) -> Modules:
    """Run a command that replaces each .py in a zip by its .pyc."""
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "modules.zip")
        archive.write_bytes(zipped(modules))
        try:
            result = subprocess.run(
                [*command, str(archive)],
                env=os.environ | _SETTINGS,
                capture_output=True,
                text=True,
                errors="replace",
                timeout=_TIME_LIMIT_SECONDS,
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            raise CompileFailed(error) from None
        if result.returncode:
            raise CompileFailed(result.stderr.strip()[-300:] or f"exit status {result.returncode}")
        compiled = unzipped(archive.read_bytes())
    # After its magic number a .pyc dates its source, which is not shipped.
    return {path: pyc[:4] + bytes(12) + pyc[16:] for path, pyc in compiled.items()}
