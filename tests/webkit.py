"""Finding WebKitGTK, its driver, and a screen for it."""

import shutil
from pathlib import Path
from typing import NamedTuple


class Programs(NamedTuple):
    browser: str
    driver: str
    screen: str


def programs():
    """None unless all are installed."""
    browser = next(map(str, Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")), None)
    found = Programs(browser, shutil.which("WebKitWebDriver"), shutil.which("Xvfb"))
    return found if all(found) else None
