"""What our JavaScript modules need, read off their source: imports, messages, icons and pages."""

import posixpath
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

_STATIC_IMPORT = re.compile(r'^(?:import|export)\b[^;"]*"(\.[^"]+\.js)";', re.MULTILINE)
_LATE_IMPORT = re.compile(r'(?:=>|await) import\("(\.[^"]+\.js)"\)')
_ICON = re.compile(r'\bicon\("([\w-]+)"\)')
_LINK_CALL = re.compile(r"\blink\(([^)]*)\)")
_MESSAGE_AREA = re.compile(r'["`]([a-z]+)\.')


@lru_cache(maxsize=1024)
def _found(pattern: re.Pattern[str], source: str) -> tuple[str, ...]:
    return tuple(pattern.findall(source))


class Scripts:
    def __init__(self, sources: Mapping[str, str]) -> None:
        self.sources = sources

    def imported_by(self, entries: Iterable[str], *, late: bool = False) -> list[str]:
        """The entries and all that they import before they run; with `late`, afterwards too."""
        found = list(entries)
        for module in found:
            source = self.sources[module]
            for target in _found(_STATIC_IMPORT, source) + late * _found(_LATE_IMPORT, source):
                path = posixpath.normpath(posixpath.join(posixpath.dirname(module), target))
                if path not in found:
                    found.append(path)
        return found

    def icons(self, modules: Iterable[str]) -> list[str]:
        return self._all(_ICON, modules)

    def message_areas(self, modules: Iterable[str]) -> list[str]:
        """The first words of what may be message keys. A few too many do no harm."""
        return self._all(_MESSAGE_AREA, modules)

    def page_names(self) -> list[str]:
        """Each string in a call of `link`."""
        calls = " ".join(self._all(_LINK_CALL, self.sources))
        return sorted(set(re.findall(r'"([^"]*)"', calls)))

    def _all(self, pattern: re.Pattern[str], modules: Iterable[str]) -> list[str]:
        return sorted({found for m in modules for found in _found(pattern, self.sources[m])})
