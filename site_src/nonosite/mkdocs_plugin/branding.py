"""The brand that Material's own settings describe: `palette`, `logo`, `icon` and `favicon`."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from PIL import ImageColor

from nonosite.bundle.assets import FOLDER
from nonosite.bundle.brand import Brand, BrandColours

_STOCK_FAVICON = "assets/images/favicon.png"
# What Material's names stand for. An accent takes the same hue.
COLOURS = {
    "red": "#ef5552",
    "pink": "#e92063",
    "purple": "#ab47bd",
    "deep-purple": "#7e56c2",
    "indigo": "#4051b5",
    "blue": "#2094f3",
    "light-blue": "#02a6f2",
    "cyan": "#00bdd6",
    "teal": "#009485",
    "green": "#4cae4f",
    "light-green": "#8bc34b",
    "lime": "#cbdc38",
    "yellow": "#ffec3d",
    "amber": "#ffc105",
    "orange": "#ffa724",
    "deep-orange": "#ff6e42",
    "brown": "#795649",
    "grey": "#757575",
    "blue-grey": "#546d78",
    "black": "#14151a",
    "white": "#ffffff",
}
_FOLLOWING_THE_DEVICE = [
    {"media": "(prefers-color-scheme: light)", "scheme": "default"},
    {"media": "(prefers-color-scheme: dark)", "scheme": "slate"},
]


def read_brand(config: MkDocsConfig) -> Brand:
    theme = config.theme
    entries = _palette(config)
    symbol = _file(config, f".icons/{(theme.get('icon') or {}).get('logo')}.svg")
    names = [theme.get("logo"), None if symbol else _own_favicon(config)]
    return Brand(
        light=_colours(config, sorted(entries, key=_is_dark)),
        dark=_colours(config, sorted(entries, key=_is_dark, reverse=True)),
        images=[path for name in names if name and (path := _file(config, name))],
        symbol=symbol.read_text("utf-8") if symbol else None,
    )


def fill_in_theme(config: MkDocsConfig, brand: Brand) -> None:
    """For the site's own look: what the site has not chosen is ours, and not Material's."""
    theme = config.theme
    theme["palette"] = theme.get("palette") or _FOLLOWING_THE_DEVICE
    favicon = _own_favicon(config)
    theme["favicon"] = favicon or f"{FOLDER}/app/{'icon-192.png' if brand.images else 'icon.svg'}"
    theme["nono_logo"] = theme.get("logo") or (
        f"{FOLDER}/app/icon.svg" if brand.symbol else theme["favicon"]
    )


def has_dark_scheme(config: MkDocsConfig) -> bool:
    return any(map(_is_dark, _palette(config)))


def _palette(config: MkDocsConfig) -> list[dict[str, Any]]:
    palette = config.theme.get("palette") or []
    return palette if isinstance(palette, list) else [palette]


def _is_dark(entry: dict[str, Any]) -> bool:
    return entry.get("scheme") == "slate"


def _colours(config: MkDocsConfig, entries: list[dict[str, Any]]) -> BrandColours:
    """From the first entry that names each, so that a colour given once serves both schemes."""

    def chosen(role: str) -> str | None:
        names = (str(entry[role]).replace(" ", "-") for entry in entries if entry.get(role))
        name = next(names, None)
        return _custom(config, role) if name == "custom" else COLOURS.get(name or "")

    return BrandColours(chosen("primary"), chosen("accent"))


def _custom(config: MkDocsConfig, role: str) -> str | None:
    """Material's way to any other colour is a variable in the site's `extra_css`."""
    for sheet in _files(config, config.extra_css):
        text = sheet.read_text("utf-8", errors="replace")
        for value in re.findall(rf"--md-{role}-fg-color\s*:\s*([^;}}!]+)", text):
            with suppress(ValueError):
                return "#" + bytes(ImageColor.getrgb(value.strip())[:3]).hex()
    return None


def _own_favicon(config: MkDocsConfig) -> str | None:
    name = str(config.theme.get("favicon") or _STOCK_FAVICON)
    # A site may also put its own file at the stock name.
    is_stock = name == _STOCK_FAVICON and not Path(config.docs_dir, name).is_file()
    return None if is_stock or name.startswith(FOLDER) else name


def _files(config: MkDocsConfig, names: Iterable[str]) -> list[Path]:
    return [path for name in names if (path := _file(config, name))]


def _file(config: MkDocsConfig, name: str) -> Path | None:
    """None also for an address on another host."""
    paths = (Path(folder, name.lstrip("/")) for folder in (config.docs_dir, *config.theme.dirs))
    return next((path for path in paths if path.is_file()), None)
