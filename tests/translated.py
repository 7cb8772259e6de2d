"""The translated pages, and the stamp that says which text of its original each one translates.

After bringing a translation up to date, stamp it: python tests/translated.py docs/??/learn/slack.md
"""

import re
import sys
from hashlib import sha256
from pathlib import Path

DOCS = Path(__file__).resolve().parents[1] / "docs"
STAMP = re.compile(r"^translates: (.*)$", re.MULTILINE)


def stamp_of(original):
    return sha256(original.read_text("utf-8").encode()).hexdigest()[:12]


if __name__ == "__main__":
    for path in map(Path, sys.argv[1:]):
        original = DOCS.joinpath(*path.resolve().relative_to(DOCS).parts[1:])
        stamp = f"translates: {stamp_of(original)}"
        path.write_text(STAMP.sub(stamp, path.read_text("utf-8")), "utf-8")
