"""Our scripts and style sheets as a graph: what comes with a module, and what comes later.

`css/PATH.css` comes with `js/PATH.js`. A sheet names others that it needs with `@import`.
"""

import json
import posixpath
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from nonosite.bundle.compiled import SERVICE_WORKER, Compiled, our_files
from nonosite.bundle.compiled import WEB as WEB
from nonosite.bundle.merging import address, with_imports
from nonosite.bundle.names import resolved

_LOADER = "lib/late.js"
_LATE_IMPORT = re.compile(r'\bimport\("(\.[^"]+)"\)')


@dataclass(frozen=True)
class Names:
    """Patterns for what some modules ask of the site."""

    messages: frozenset[str]
    icons: frozenset[str]
    pages: frozenset[str]
    lessons: frozenset[str]

    def __bool__(self) -> bool:
        return bool(self.messages or self.icons or self.pages or self.lessons)


class Modules:
    def __init__(self, files: Mapping[str, Compiled]) -> None:
        self._files = files
        self.scripts = [path for path in files if path.endswith(".js") and path != SERVICE_WORKER]
        self.sheets = {path: file["code"] for path, file in files.items() if path.endswith(".css")}
        self._held: dict[str, list[str]] = {}
        for path in self.scripts:
            self._held.setdefault(files[path]["home"], []).append(path)

    @classmethod
    def read(cls, more_sheets: Mapping[str, str] = {}) -> "Modules":
        more = {
            path: Compiled(code=code, home=path, imports=[], late_imports=[], names={})
            for path, code in more_sheets.items()
        }
        return cls(our_files() | more)

    def imported_by(self, entries: Iterable[str]) -> list[str]:
        """The entries and all that they import before they run, each after its own imports."""
        return with_imports(entries, self._imports)

    def files_of(self, entries: Iterable[str]) -> list[str]:
        """The files that a browser fetches to run the entries."""
        return with_imports(entries, self._files_imported)

    def sheets_of(self, paths: Iterable[str]) -> list[str]:
        """The sheets of these modules, or of these names, each after those that it imports."""
        own = (f"{posixpath.splitext(path)[0]}.css" for path in paths)
        return with_imports((path for path in own if path in self.sheets), self._imports)

    def names_in(self, modules: Iterable[str]) -> Names:
        modules = list(modules)
        errors = [self._errors_of(path) for path in modules if self._asked([path], "errorText")]
        return Names(
            self._asked(modules, "t", "has").union(*errors),
            self._asked(modules, "icon"),
            self._asked(modules, "link"),
            self._asked(modules, "lessonLink"),
        )

    @cached_property
    def late(self) -> dict[str, list[str]]:
        """For each target of an `import()`, the modules that may not be in the page by then."""
        present: dict[str, set[str]] = {}
        for path in self.scripts:
            for target in self._files[path]["late_imports"]:
                loaded = set(self.imported_by([path]))
                present[target] = present.get(target, loaded) & loaded
        return {
            target: [path for path in self.imported_by([target]) if path not in loaded]
            for target, loaded in present.items()
        }

    def published_script(self, path: str) -> str:
        """With each `import()` made to bring what its module needs."""

        def late_call(call: re.Match[str]) -> str:
            return f"$late(()=>{call[0]},{self._late_arguments(resolved(path, call[1]))})"

        code, calls = _LATE_IMPORT.subn(late_call, self._files[path]["code"])
        return f'import{{loadLate as $late}}from"{address(_LOADER, path)}";' * bool(calls) + code

    def _late_arguments(self, target: str) -> str:
        modules = self.late[target]
        present = self.files_of(set(self.imported_by([target])) - set(modules))
        files = [file for file in self.files_of([target]) if file not in present]
        names = late_name(target) if self.names_in(modules) else ""
        return json.dumps([files, self.sheets_of(modules), names], separators=(",", ":"))[1:-1]

    def _files_imported(self, file: str) -> list[str]:
        imported = (each for path in self._held.get(file, ()) for each in self._imports(path))
        return [self._files[path]["home"] for path in (file, *imported)]

    def _asked(self, modules: Iterable[str], *functions: str) -> frozenset[str]:
        names = [self._files[path]["names"] for path in modules]
        return frozenset().union(*(each.get(name, ()) for each in names for name in functions))

    def _errors_of(self, path: str) -> set[str]:
        """`errorText` looks among the general errors, and those of the areas in use."""
        keys = self._asked(self.imported_by([path]), "t", "has")
        return {"errors.*", *(f"{key.partition('.')[0]}.errors.*" for key in keys)}

    def _imports(self, path: str) -> list[str]:
        file = self._files[path]
        return [*file["imports"], *[_LOADER] * bool(file["late_imports"])]


def late_name(target: str) -> str:
    """What the file with a late module's messages, icons and pages is called."""
    return target.removesuffix(".js").replace("/", ".")
