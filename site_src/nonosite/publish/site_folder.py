"""The folder that a build empties: a list of what was written there, and the check against it."""

import json
import re
from contextlib import suppress
from pathlib import Path

from nonosite.errors import SiteError

# Below a name that is not hidden, so that it goes when someone empties the folder.
_RECORD = "assets/nono/.written.json"
_LITTER = (".DS_Store", "Thumbs.db", "desktop.ini")
_OF_ANY_SITE = re.compile(
    r"assets/(nono[^/]*|javascripts|stylesheets|external|images/social)/.*|assets/images/favicon\.png"
    r"|(.*/)?(search/.*|app\.webmanifest|feed\.xml)|sitemap\.xml(\.gz)?|sw\.js",
    re.S,
)
_IN_A_BUILT_PAGE = re.compile(rb"mkdocs|assets/(nono|stylesheets)/")


def start_record(folder: Path) -> None:
    """So that the folder is known for a build's even if that build is killed."""
    _write(folder, None)


def finish_record(folder: Path) -> None:
    _write(folder, sorted(_files(folder)))


def check_is_disposable(folder: Path, is_the_sites_own: bool) -> None:
    """Raises a `SiteError` unless a build wrote all that emptying the folder would delete.

    The folder that mkdocs.yml names may also hold what MkDocs built before the plugin was added.
    """
    if not (files := _files(folder)):
        return
    proofs = [_RECORD, "assets/nono/python/python.*.wasm", *["sitemap.xml.gz"] * is_the_sites_own]
    if not any(any(folder.glob(proof)) for proof in proofs):
        raise SiteError(
            f"{folder} is not a built site, and a build would delete {_some(files)}; "
            "choose another folder, or empty this one yourself"
        )
    written = _recorded(folder)
    if added := _added_last(folder, files) if written is None else files - {*written, _RECORD}:
        raise SiteError(
            f"a build would delete {_some(added)} in {folder}, which no build wrote; "
            "move such files out first. Those that are to be published belong in docs/"
        )


def _files(folder: Path) -> set[str]:
    """A build leaves alone what is hidden at the top, such as `.git`."""
    tops = [path for path in folder.glob("*") if not path.name.startswith(".")]
    below = [path for top in tops if not top.is_symlink() for path in top.glob("**/*")]
    return {
        path.relative_to(folder).as_posix()
        for path in [*tops, *below]
        if (path.is_symlink() or not path.is_dir()) and path.name not in _LITTER
    }


def _write(folder: Path, files: list[str] | None) -> None:
    (folder / _RECORD).parent.mkdir(parents=True, exist_ok=True)
    (folder / _RECORD).write_bytes(json.dumps({"version": 1, "files": files}).encode())


def _recorded(folder: Path) -> list[str] | None:
    with suppress(OSError, ValueError, KeyError, TypeError):
        return list(json.loads((folder / _RECORD).read_bytes())["files"])
    return None


def _added_last(folder: Path, files: set[str]) -> set[str]:
    """With no list to go by, as from the first release: the odd files that came after the rest."""
    arrived = {name: (folder / name).lstat().st_ctime_ns for name in files}
    latest_first = sorted(arrived, key=arrived.__getitem__, reverse=True)
    built = next((arrived[name] for name in latest_first if _looks_built(folder, name)), 0)
    return {name for name, time in arrived.items() if time > built}


def _looks_built(folder: Path, name: str) -> bool:
    if name.endswith(".html") and (folder / name).is_file():
        return bool(_IN_A_BUILT_PAGE.search((folder / name).read_bytes()))
    return bool(_OF_ANY_SITE.fullmatch(name))


def _some(names: set[str]) -> str:
    more = len(names) - 3
    return ", ".join(sorted(names)[:3]) + (f" and {more} more" if more > 0 else "")
