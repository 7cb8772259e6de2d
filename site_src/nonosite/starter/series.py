"""A small site for a weekly series, ready for GitHub Pages."""

import json
from datetime import date, timedelta
from importlib.metadata import distribution
from pathlib import Path

_HERE = Path(__file__).parent

# The repository's address is left for the user to write. A bare name would ask PyPI for whatever
# has that name there.
UNKNOWN_SOURCE = "git+URL"


def series_site(first: date, source: str) -> dict[str, bytes]:
    files = {
        "mkdocs.yml": (_HERE / "series_files/mkdocs.yml").read_bytes(),
        "docs/index.md": (_HERE / "series_files/index.md").read_bytes(),
        "docs/credits.md": (_HERE / "series_files/credits.md").read_bytes(),
        "requirements.txt": f"nonosite @ {source}\n".encode(),
    }
    for week, path in enumerate(sorted(_HERE.glob("series_files/*.txt"))):
        files[f"series/{first + timedelta(weeks=week)}-{path.name}"] = path.read_bytes()
    for path in sorted(_HERE.glob("workflows/*.yml")):
        files[f".github/workflows/{path.name}"] = path.read_bytes()
    return files


def installed_source() -> str:
    """The repository and commit that pip installed Nono from, if it was from one on a server."""
    origin = json.loads(distribution("nonosite").read_text("direct_url.json") or "{}")
    if "vcs_info" not in origin or origin["url"].startswith("file:"):
        return UNKNOWN_SOURCE
    return "{vcs}+{url}@{commit_id}".format(url=origin["url"], **origin["vcs_info"])
