"""Material Design icons, from the set that comes with the theme."""

import re
from functools import cache
from importlib.resources import files


@cache
def icon_path(name: str) -> str:
    """The icon's outline, as the `d` of an SVG path in a 24×24 box."""
    svg = files("material").joinpath(f"templates/.icons/material/{name}.svg").read_text("utf-8")
    return " ".join(re.findall(r' d="([^"]+)"', svg))
