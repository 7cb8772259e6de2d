"""JavaScript as a parser sees it, and minifying that leaves its literals alone."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

import tree_sitter_javascript
from rjsmin import jsmin
from tree_sitter import Language, Node, Parser, Query, QueryCursor

_JAVASCRIPT = Language(tree_sitter_javascript.language())
_STAND_IN = re.compile("`\0(\\d+)`")


def parse(source: str) -> Node:
    return Parser(_JAVASCRIPT).parse(source.encode()).root_node


def find(root: Node, pattern: str) -> list[Node]:
    """The nodes that a tree-sitter query captures as `@it`, in the order of the source."""
    found = QueryCursor(_query(pattern)).captures(root).get("it", [])
    return sorted(found, key=lambda node: node.start_byte)


def text_of(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""


def parts_of(node: Node | None) -> list[Node]:
    return [part for part in node.named_children if part.type != "comment"] if node else []


def replaced(source: str, changes: Iterable[tuple[tuple[int, int], str]]) -> str:
    """`source` with each range of its bytes replaced. The ranges come in order."""
    old, pieces, at = source.encode(), [], 0
    for (start, end), text in changes:
        pieces += [old[at:start].decode(), text]
        at = end
    return "".join(pieces) + old[at:].decode()


def minified(source: str) -> str:
    """rjsmin guesses where templates and regular expressions end, so it is shown stand-ins."""
    literals = list(_outermost(find(parse(source), "[(template_string) (regex)] @it")))
    plain = replaced(source, ((node.byte_range, f"`\0{n}`") for n, node in enumerate(literals)))
    short = _STAND_IN.sub(lambda match: _restored(literals[int(match[1])]), jsmin(plain))
    return _without_trailing_punctuation(short)


def _without_trailing_punctuation(source: str) -> str:
    """rjsmin keeps the `;` before a `}`, and the `,` after a list's last item."""
    text = source.encode()
    spare = (
        node.byte_range
        for node in find(parse(source), '[";" ","] @it')
        if text[node.start_byte : node.end_byte + 1] in (b";}", b",}", b",)", b",]")
        # Otherwise it is an empty statement, or a hole in an array.
        and node.prev_sibling
        and node.prev_sibling.is_named
    )
    return replaced(source, ((where, "") for where in spare))


def _restored(literal: Node) -> str:
    # A word straight after a regular expression would be read as its flags.
    is_before_word = literal.type == "regex" and text_of(literal.next_sibling)[:1].isalpha()
    return text_of(literal) + " " * is_before_word


def _outermost(nodes: Iterable[Node]) -> Iterator[Node]:
    end = 0
    for node in nodes:
        if node.start_byte >= end:
            end = node.end_byte
            yield node


@cache
def _query(pattern: str) -> Query:
    return Query(_JAVASCRIPT, pattern)
