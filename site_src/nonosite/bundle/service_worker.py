"""The service worker, with its list of the built files."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from hashlib import sha256
from pathlib import Path

from nonosite.bundle.assets import DATA_FOLDER, FOLDER
from nonosite.bundle.compiled import SERVICE_WORKER, WEB, our_files
from nonosite.markup.addresses import Addresses

# A site's videos and downloads are no part of playing.
_MAX_BYTES = 2_000_000
_NEVER_LISTED = re.compile(
    r"(^|/)daily/\d{4}-\d\d-\d\d/|^assets/nono-previews/"
    # Files for hosts, crawlers and debuggers.
    r"|(^|/)\.|^_[^/]*$|^CNAME$|^404\.html$|^sitemap\.xml|(^|/)feed\.xml$|\.map$"
)
_STORED_ON_USE = re.compile(rf"{DATA_FOLDER}/\w+/.+/|{FOLDER}/licences/|assets/javascripts/lunr/")
_RECORDED_HINTS = re.compile(rf"{DATA_FOLDER}/\w+/hints/")
_STEMMER = re.compile(r"/lunr\.(\w\w)\.min\.js$")
_STAMP = b'<meta name="nono-page" content="%s">'
_ANY_STAMP = re.compile(_STAMP % rb"\w+")


def write_service_worker(
    site_dir: Path,
    addresses: Addresses,
    code_folder: str,
    not_stored: Mapping[str, str],
    folder_indexes: bool,
) -> None:
    """`not_stored` is the page, by language, for an address that cannot be had offline."""
    build = {
        "code": code_folder,
        "files": {
            name: [_stamped_hash(path, code_folder), _group(name, addresses, code_folder)]
            for name, path in _listed(site_dir)
        },
        "folderIndexes": folder_indexes,
        "notStored": {
            code: {"prefix": addresses.prefix(code), "html": not_stored[code]}
            for code in addresses.languages
        },
    }
    source = our_files()[SERVICE_WORKER]["code"]
    script = f"const BUILD={json.dumps(build, separators=(',', ':'))};\n{source}"
    (site_dir / SERVICE_WORKER).write_bytes(script.encode())


def write_retiring_service_worker(site_dir: Path) -> None:
    """For a preview: it removes a worker that a built site left at the same address."""
    (site_dir / SERVICE_WORKER).write_bytes((WEB / "sw" / "retire.js").read_bytes())


def _listed(site_dir: Path) -> Iterator[tuple[str, Path]]:
    for name in sorted(_names_in(site_dir)):
        path = site_dir / name
        if name.startswith((FOLDER, DATA_FOLDER)) or path.stat().st_size <= _MAX_BYTES:
            yield name, path


def _names_in(site_dir: Path, folder: str = "") -> Iterator[str]:
    """Most of a site's folders are dated pages, which are not even entered."""
    for entry in os.scandir(site_dir / folder):
        name = folder + entry.name + "/" * entry.is_dir(follow_symlinks=False)
        if name == SERVICE_WORKER or _NEVER_LISTED.search(name):
            continue
        if name.endswith("/"):
            yield from _names_in(site_dir, name)
        elif entry.is_file():
            yield name


def _stamped_hash(path: Path, code_folder: str) -> str:
    """A page of ours is given its own hash, by which it is known even if a host adds to it."""
    content = path.read_bytes()
    if path.suffix != ".html" or code_folder.encode() not in content:
        return _hash(content)
    content = _ANY_STAMP.sub(b"", content)
    stamp = _STAMP % _hash(content).encode()
    path.write_bytes(content.replace(b"</head>", stamp + b"</head>", 1))
    return _hash(content)


def _hash(content: bytes) -> str:
    return sha256(content).hexdigest()[:14]


def _group(name: str, addresses: Addresses, code_folder: str) -> str:
    """What a visitor must want to have the file stored: a language, `python`, `hints` or `all`."""
    if name.endswith("/lunr.stemmer.support.min.js"):
        return "all"
    if stemmer := _STEMMER.search(name):
        return stemmer[1]
    if _RECORDED_HINTS.match(name):
        return "hints"
    if _STORED_ON_USE.match(name) or name.startswith(f"{FOLDER}/python/scanning."):
        return "used"
    if name.startswith(f"{FOLDER}/python/"):
        return "python"
    if name.startswith(f"{code_folder}/site/"):
        return Path(name).name.partition(".")[0]
    is_in_a_language = name.endswith((".html", ".webmanifest", "search_index.json"))
    return addresses.split(name)[0] if is_in_a_language else "all"
