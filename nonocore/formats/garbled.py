"""Text that was once read in the wrong encoding, as a part of a file that mixes two is.

Only the person who has the file knows what it should say, so it is named and not mended.
"""

import re
from dataclasses import replace

from nonocore.formats.document import Document
from nonocore.formats.notes import Note
from nonocore.formats.text import all_lines, line_of

_TRAILING = "[\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]"  # noqa: RUF001
# UTF-8 as Windows-1252 shows it, but not after ß, é and the like, which end words before a quote.
_GARBLED = re.compile(f"[ÂÃÄÅÐÑ]{_TRAILING}|[â-çð]{_TRAILING}{{2}}|\ufffd")


def noted(documents: list[Document], text: str) -> list[Document]:
    """With a note on the first, if the text that they were read from is garbled."""
    if not (documents and (found := _GARBLED.search(text))):
        return documents
    first, *others = documents
    note = Note("garbled", {"line": line_of(found).number})
    return [replace(first, notes=(*first.notes, note)), *others]


def refuse_garbled_squares(text: str) -> None:
    for line in all_lines(text):
        if _GARBLED.search(line.text) and not re.search("[A-Za-z]{2}", line.text):
            cause = "its signs are garbled, as when a file mixes encodings; save it all as UTF-8"
            raise line.fault(cause, "file_garbled")
