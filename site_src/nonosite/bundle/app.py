"""What makes the site an app that can be installed: a manifest for each language."""

import json
from pathlib import Path

from nonosite.bundle.assets import FOLDER
from nonosite.markup.addresses import Addresses

_MANIFEST = "app.webmanifest"


def write_manifests(site_dir: Path, addresses: Addresses, name: str) -> None:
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
            "start_url": f"./{addresses.pages.get('', '')}",
            "scope": root,
            "display": "standalone",
            "background_color": "#faf6ee",
            "theme_color": "#faf6ee",
            "icons": icons,
        }
        (site_dir / prefix / _MANIFEST).write_bytes(json.dumps(manifest).encode())
