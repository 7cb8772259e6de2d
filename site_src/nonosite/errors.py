"""The one error that the command and the plugin show to people."""

from collections.abc import Iterable
from difflib import get_close_matches


class SiteError(Exception):
    """Something the user can put right. The message names the file or option, and the cause."""


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """The end of a message about a misspelt word; empty when nothing known is close."""
    close = get_close_matches(word, list(known), n=1)
    return f"; did you mean {close[0]!r}?" if close else ""
