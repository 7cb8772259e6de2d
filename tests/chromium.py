"""Starting the Chromium that the tests and the benchmarks drive."""

import os
import shutil

_NAMES = ("chromium", "chromium-browser", "google-chrome")


def launch(playwright):
    """NONO_CHROMIUM, else one on the PATH, else Playwright's own."""
    path = os.environ.get("NONO_CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
    return playwright.chromium.launch(executable_path=path, args=["--disable-quic"])
