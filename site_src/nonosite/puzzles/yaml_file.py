"""YAML, for which the standard library, and so the core, has no parser."""

import json
import re
from pathlib import Path

import yaml

from nonocore.formats import fields, garbled
from nonocore.formats.document import Document
from nonocore.formats.text import WHOLE_FILE, Line, check_size, tidied

# A key with a list or a block of text.
_COLLECTION = re.compile(
    r"^[ \t-]*\w+:(?:[ \t]+&\w+)?(?:[ \t]+[\[|]|[ \t]*(?:#.*)?\n\s*+-[ \t]+\S)", re.M
)
# Clues typed one to a line under `rows:` are YAML too, which would run them together.
_TYPED_CLUES = re.compile(r":[ \t]*\n\s*+[0-9][^:\n]*$", re.M)
_LONGEST = 200_000


def read_yaml(text: str, path: Path) -> list[Document]:
    """Nothing if the text is not YAML, unless its name says that it should be."""
    text = tidied(text)
    if len(text) > _LONGEST or text.lstrip().startswith("{") or not _COLLECTION.search(text):
        return []
    if _TYPED_CLUES.search(text):
        return []
    try:
        # Every scalar stays text, or a row of 0 and 1 would be an octal number.
        values = [value for value in yaml.load_all(text, yaml.BaseLoader) if value]
        _check_aliases(values)
    except (yaml.YAMLError, RecursionError) as error:
        if path.suffix.lower() not in (".yaml", ".yml"):
            return []
        mark = getattr(error, "problem_mark", None)
        line = Line(mark.line + 1, "") if mark else WHOLE_FILE
        cause = f"broken YAML: {getattr(error, 'problem', error)}"
        raise line.fault(cause, "file_syntax", kind="YAML") from None
    values = [item for value in values for item in (value if isinstance(value, list) else [value])]
    if not all(isinstance(value, dict) for value in values):
        return []
    return garbled.noted(fields.documents(values, "YAML"), text)


def _check_aliases(values: object) -> None:
    """A few lines of aliases can stand for more than any file may hold."""
    size = 0
    for piece in json.JSONEncoder().iterencode(values):
        check_size(size := size + len(piece))
