"""What one JavaScript module needs, read off its syntax: imports, messages, icons and links.

Names are patterns: `board.tool.*` stands for all that begin so. A message or page that cannot be
told is `*`, so it is never missing. An icon or import that cannot be told stops the build.
"""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from tree_sitter import Node

from nonosite.bundle.js_syntax import find, parse, parts_of, text_of
from nonosite.errors import SiteError

# The functions whose first argument names something that the build must ship.
_ASKING = {
    "lib/i18n.js": {"t", "has", "errorText"},
    "lib/dom.js": {"icon"},
    "lib/site.js": {"link", "lessonLink"},
}
# Marks an `import()` of a script that is not one of our modules.
_FOREIGN = "/* foreign */"


@dataclass(frozen=True)
class Needs:
    imports: tuple[str, ...]
    # The module that each `import()` loads, by the call's range of bytes.
    late_imports: dict[tuple[int, int], str]
    messages: frozenset[str]
    icons: frozenset[str]
    pages: frozenset[str]
    lessons: frozenset[str]
    explains_errors: bool


@lru_cache(maxsize=1024)
def needs_of(path: str, source: str) -> Needs:
    """`path` is the module's, from the scripts' folder."""
    root = parse(source)
    if root.has_error:
        raise _fault(path, next(iter(find(root, "[(ERROR) (MISSING)] @it")), root), "bad syntax")
    sources = find(root, "(_ source: (string) @it)")
    asked: dict[str, set[str]] = {name: set() for names in _ASKING.values() for name in names}
    for function, use in _uses(path, root, sources):
        patterns = set(_values(_first_argument(use)))
        if function == "icon" and any(pattern.endswith("*") for pattern in patterns):
            raise _fault(path, use, 'name the icon in the call, as in icon(on ? "a" : "b")')
        asked[function] |= patterns
    return Needs(
        imports=tuple(_resolved(path, source) for source in sources),
        late_imports=dict(_late_imports(path, root)),
        messages=frozenset(asked["t"] | asked["has"]),
        icons=frozenset(asked["icon"]),
        pages=frozenset(asked["link"]),
        lessons=frozenset(asked["lessonLink"]),
        explains_errors=bool(asked["errorText"]),
    )


def _uses(path: str, root: Node, sources: list[Node]) -> Iterator[tuple[str, Node]]:
    """Each mention of an asking function, under whatever name it was imported."""
    functions = {}
    for source in sources:
        if not (asking := _ASKING.get(_resolved(path, source))) or not (line := source.parent):
            continue
        if line.type != "import_statement" or find(line, "(namespace_import) @it"):
            raise _fault(path, line, "import this module's functions by name, where they are used")
        for specifier in find(line, "(import_specifier) @it"):
            names = [text_of(name) for name in parts_of(specifier)]
            if names[0] in asking:
                functions[names[-1]] = names[0]
    for name in find(root, "[(identifier) (shorthand_property_identifier)] @it"):
        function = functions.get(text_of(name))
        if function and name.parent and name.parent.type != "import_specifier":
            yield function, name
    # In its own module, a function is also handed its callers' names, which are counted there.
    for name in find(root, "(call_expression function: (identifier) @it (arguments . (string)))"):
        if text_of(name) in _ASKING.get(path, ()):
            yield text_of(name), name


def _late_imports(path: str, root: Node) -> Iterator[tuple[tuple[int, int], str]]:
    for keyword in find(root, "(call_expression function: (import) @it)"):
        target = _first_argument(keyword)
        if keyword.parent and target and target.type == "string":
            yield keyword.parent.byte_range, _resolved(path, target)
        elif _FOREIGN not in text_of(keyword.parent):
            raise _fault(path, keyword, 'name one module in the call, as in import("./a.js")')


def _first_argument(function: Node) -> Node | None:
    """None also when the function is passed on, and not called."""
    call = function.parent
    arguments = parts_of(call.child_by_field_name("arguments")) if call else []
    return arguments[0] if arguments else None


def _values(node: Node | None) -> Iterator[str]:
    """Patterns for all the strings that an expression can be."""
    kind, parts = node and node.type, parts_of(node)
    if kind in ("string", "template_string") and all(p.type != "escape_sequence" for p in parts):
        head, gap, _ = text_of(node)[1:-1].partition("${")
        yield head + "*" * bool(gap)
    elif kind in ("ternary_expression", "parenthesized_expression"):
        for branch in parts[-2:]:
            yield from _values(branch)
    else:
        yield "*"


def _resolved(path: str, target: Node) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(path), text_of(target)[1:-1]))


def _fault(path: str, node: Node, advice: str) -> SiteError:
    return SiteError(f"{path}:{node.start_point.row + 1}: {advice}")
