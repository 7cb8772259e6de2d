"""Material Design icons. The theme's wheel carries the set, which is read here as plain files."""

import re
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

_ICONS = Path(
    str(distribution("mkdocs-material").locate_file("material/templates/.icons/material"))
)


@cache
def icon_path(name: str) -> str:
    """The icon's outline, as the `d` of an SVG path in a 24×24 box."""
    return " ".join(re.findall(r' d="([^"]+)"', (_ICONS / f"{name}.svg").read_text("utf-8")))
