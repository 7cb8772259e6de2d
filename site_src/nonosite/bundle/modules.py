"""Our scripts and style sheets as a graph: what comes with a module, and what comes later.

`css/PATH.css` comes with `js/PATH.js`. A sheet names others that it needs with `@import`.
"""

import json
import posixpath
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from rcssmin import cssmin

from nonosite.bundle.js_needs import Needs, needs_of
from nonosite.bundle.js_syntax import minified, replaced
from nonosite.errors import SiteError

WEB = Path(__file__).parents[1] / "web"

_LOADER = "lib/late.js"
_CSS_IMPORT = re.compile(r'@import "([^"]+)";')
_minified = lru_cache(maxsize=1024)(minified)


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
    def __init__(self, scripts: Mapping[str, str], sheets: Mapping[str, str]) -> None:
        self.scripts = scripts
        self.sheets = sheets
        self._needs = {path: needs_of(path, source) for path, source in scripts.items()}
        for path, needs in self._needs.items():
            _require(path, [*needs.imports, *needs.late_imports.values()], scripts)
        for path in sheets:
            _require(path, self._sheet_imports(path), sheets)
            if "@import" in self.published_sheet(path):
                raise SiteError(f'{path}: write an import as @import "a.css";')

    @classmethod
    def read(cls, web: Path = WEB, more_sheets: Mapping[str, str] = {}) -> "Modules":
        return cls(_read(web / "js", "*.js"), {**_read(web / "css", "*.css"), **more_sheets})

    def imported_by(self, entries: Iterable[str]) -> list[str]:
        """The entries and all that they import before they run, each after its own imports."""
        return _with_imports(entries, lambda path: _imports(self._needs[path]))

    def sheets_of(self, paths: Iterable[str]) -> list[str]:
        """The sheets of these modules, or of these names, each after those that it imports."""
        own = (f"{posixpath.splitext(path)[0]}.css" for path in paths)
        return _with_imports((path for path in own if path in self.sheets), self._sheet_imports)

    def names_in(self, modules: Iterable[str]) -> Names:
        needs = {path: self._needs[path] for path in modules}
        errors = [self._errors_of(path) for path in needs if needs[path].explains_errors]
        return Names(
            frozenset().union(*errors, *(each.messages for each in needs.values())),
            frozenset().union(*(each.icons for each in needs.values())),
            frozenset().union(*(each.pages for each in needs.values())),
            frozenset().union(*(each.lessons for each in needs.values())),
        )

    @cached_property
    def late(self) -> dict[str, list[str]]:
        """For each target of an `import()`, the modules that may not be in the page by then."""
        present: dict[str, set[str]] = {}
        for path, needs in self._needs.items():
            for target in needs.late_imports.values():
                loaded = set(self.imported_by([path]))
                present[target] = present.get(target, loaded) & loaded
        return {
            target: [path for path in self.imported_by([target]) if path not in loaded]
            for target, loaded in present.items()
        }

    def published_script(self, path: str) -> str:
        """Minified, with each `import()` made to bring what its module needs."""
        source = self.scripts[path]
        if calls := self._needs[path].late_imports:
            source = replaced(source, ((at, self._late_call(path, calls[at])) for at in calls))
            source = f'import{{loadLate as $late}}from"{_address(_LOADER, path)}";{source}'
        return _minified(source)

    def published_sheet(self, path: str) -> str:
        return str(cssmin(_CSS_IMPORT.sub("", self.sheets[path])))

    def _late_call(self, path: str, target: str) -> str:
        modules = self.late[target]
        names = late_name(target) if self.names_in(modules) else ""
        arguments = json.dumps([modules, self.sheets_of(modules), names])[1:-1]
        return f'$late(() => import("{_address(target, path)}"), {arguments})'

    def _errors_of(self, path: str) -> set[str]:
        """`errorText` looks among the general errors, and those of the areas in use."""
        keys = (key for module in self.imported_by([path]) for key in self._needs[module].messages)
        return {"errors.*", *(f"{key.partition('.')[0]}.errors.*" for key in keys)}

    def _sheet_imports(self, path: str) -> list[str]:
        folder = posixpath.dirname(path)
        names = _CSS_IMPORT.findall(self.sheets[path])
        return [posixpath.normpath(posixpath.join(folder, name)) for name in names]


def late_name(target: str) -> str:
    """What the file with a late module's messages, icons and pages is called."""
    return target.removesuffix(".js").replace("/", ".")


def _imports(needs: Needs) -> list[str]:
    return [*needs.imports, *[_LOADER] * bool(needs.late_imports)]


def _with_imports(entries: Iterable[str], imports: Callable[[str], list[str]]) -> list[str]:
    seen, ordered = set(), []

    def visit(path: str) -> None:
        if path not in seen:
            seen.add(path)
            for imported in imports(path):
                visit(imported)
            ordered.append(path)

    for entry in entries:
        visit(entry)
    return ordered


def _require(path: str, imports: Iterable[str], present: Mapping[str, str]) -> None:
    for imported in imports:
        if imported not in present:
            raise SiteError(f"{path} imports {imported}, which does not exist")


def _address(target: str, path: str) -> str:
    way = posixpath.relpath(f"/{target}", f"/{posixpath.dirname(path)}")
    return way if way.startswith("../") else f"./{way}"


def _read(folder: Path, pattern: str) -> dict[str, str]:
    paths = sorted(folder.rglob(pattern), key=Path.as_posix)
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in paths}
