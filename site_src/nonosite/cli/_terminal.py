"""Printing to a terminal, pipe or file whose encoding lacks some characters."""

import codecs
import sys
from io import TextIOWrapper

_PLAIN_SIGNS = str.maketrans(
    {"−": "-", "–": "-", "×": "x", "’": "'", "“": '"', "”": '"', "…": "...", "→": "->"}
)


def print_anything() -> None:
    """Our own signs become their ASCII likenesses, and other characters escapes, as `\\u0141`."""
    codecs.register_error("nono", _spell_out)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="nono")


def _spell_out(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    missing = error.object[error.start : error.end].translate(_PLAIN_SIGNS)
    return missing.encode("ascii", "backslashreplace").decode(), error.end
