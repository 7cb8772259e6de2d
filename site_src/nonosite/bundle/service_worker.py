"""The service worker, with its list of the built files, and the manifests of the app."""

import json
import re
from hashlib import sha256
from pathlib import Path

from nonosite.bundle.assets import FOLDER
from nonosite.bundle.js_syntax import minified
from nonosite.bundle.modules import WEB
from nonosite.markup.addresses import Addresses

SERVICE_WORKER = "sw.js"
APP_MANIFEST = "app.webmanifest"

# A site's videos and downloads are no part of playing.
_MAX_BYTES = 2_000_000
_NEVER_LISTED = re.compile(
    r"(^|/)daily/\d{4}-\d\d-\d\d/|(^|/)\.|\.map$|^sitemap\.xml|^404\.html$|^CNAME$|^_[a-z]+$"
    r"|^assets/javascripts/lunr/|^assets/nono-previews/|^assets/nono-data/\w+/.+/"
)


def write_service_worker(site_dir: Path, addresses: Addresses, code_folder: str) -> None:
    files = {}
    for path in sorted(site_dir.rglob("*")):
        name = path.relative_to(site_dir).as_posix()
        if name == SERVICE_WORKER or _NEVER_LISTED.search(name) or not path.is_file():
            continue
        if name.startswith(FOLDER) or path.stat().st_size <= _MAX_BYTES:
            content = path.read_bytes()
            group = _group(name, addresses, code_folder)
            uses_code = name.endswith(".html") and code_folder.encode() in content
            files[name] = [sha256(content).hexdigest()[:12], group, uses_code]
    build = json.dumps({"code": code_folder, "files": files}, separators=(",", ":"))
    script = minified((WEB / "sw" / "offline.js").read_text("utf-8"))
    (site_dir / SERVICE_WORKER).write_bytes(f"const BUILD={build};\n{script}".encode())


def write_retiring_service_worker(site_dir: Path) -> None:
    """For a preview: it removes a worker that a built site left at the same address."""
    (site_dir / SERVICE_WORKER).write_bytes((WEB / "sw" / "retire.js").read_bytes())


def write_app_manifests(site_dir: Path, addresses: Addresses, name: str) -> None:
    for language in addresses.languages:
        prefix = addresses.prefix(language)
        root = "../" if prefix else "./"
        icons = [
            {
                "src": f"{root}{FOLDER}/app/icon-{side}.png",
                "sizes": f"{side}x{side}",
                "type": "image/png",
                "purpose": "any maskable",
            }
            for side in (192, 512)
        ]
        manifest = {
            "name": name,
            "lang": language,
            "start_url": "./",
            "scope": root,
            "display": "standalone",
            "background_color": "#faf6ee",
            "theme_color": "#faf6ee",
            "icons": icons,
        }
        (site_dir / prefix / APP_MANIFEST).write_bytes(json.dumps(manifest).encode())


def _group(name: str, addresses: Addresses, code_folder: str) -> str:
    """What a visitor must want before the file is stored: a language, `python`, or just `all`."""
    if name.startswith(f"{FOLDER}/python/"):
        return "python"
    if name.startswith(f"{code_folder}/site/"):
        return Path(name).name.partition(".")[0]
    return addresses.split(name)[0] if name.endswith((".html", APP_MANIFEST)) else "all"
