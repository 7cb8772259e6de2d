"""Cutting the standard library down to what Pyodide's start-up and `nonocore` can import."""

import ast
import re
from collections.abc import Iterable, Iterator

from nonosite.runtime.archive import Modules

# Imported from C or JavaScript, where no import statement shows it.
_UNSEEN = (
    "_pylong",
    "_pyodide._future_helper",
    "_pyodide.docstring",
    "_pyodide.jsbind",
    "importlib",
    "pyodide",
    "pyodide._package_loader",
    "pyodide.code",
    "pyodide.ffi",
    "warnings",
)

# The host's `ast` may be too old for the runtime's library, so that is read with patterns.
_STRING_OR_COMMENT = re.compile(r'(?s)""".*?"""|\'\'\'.*?\'\'\'|"[^"\n]*"|\'[^\'\n]*\'|#[^\n]*')
_NOT_RUN = re.compile(
    r"(?m)^( *)(?:def |async def |if __name__ ==|if (?:typing\.)?TYPE_CHECKING|if False:)"
    r".*\n(?:\1[ )].*\n|\s*\n)*"
)
_IMPORT = re.compile(r"(?m)^ *(?:from +([\w.]+) +)?import +(\([^)]*\)|(?:.*\\\n)*.*)")


def outside_imports(core: Modules) -> set[str]:
    """Each name that these modules import from elsewhere, even inside a function."""
    names = set()
    for path, source in core.items():
        for node in ast.walk(ast.parse(source, path)):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                names.update(f"{node.module}.{alias.name}" for alias in node.names)
    return {name for name in names if name.partition(".")[0] != "nonocore"}


def cut_library(library: Modules, names: Iterable[str]) -> Modules:
    """The modules with these names, and all that loading them loads."""
    paths = {_module_name(path): path for path in library}
    # Any codec can be asked for by name, as when an XML file declares its encoding.
    codecs = [name for name in paths if name.startswith("encodings.")]
    waiting = [*names, *_UNSEEN, *codecs]
    kept: Modules = {}
    while waiting:
        name = waiting.pop()
        if "." in name:
            waiting.append(name.rpartition(".")[0])
        if (path := paths.get(name)) and path not in kept:
            kept[path] = library[path]
            waiting.extend(_imports_on_load(path, library[path].decode()))
    return kept


def _module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _imports_on_load(path: str, source: str) -> Iterator[str]:
    code = _NOT_RUN.sub("", _STRING_OR_COMMENT.sub("''", source) + "\n")
    for origin, imported in _IMPORT.findall(code):
        if level := len(origin) - len(origin.lstrip(".")):
            origin = ".".join(filter(None, [*path.split("/")[:-level], origin[level:]]))
        for name in re.findall(r"([\w.*]+)(?: +as +\w+)?", imported):
            yield f"{origin}.{name}" if origin else name
