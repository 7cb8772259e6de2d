"""A site's own colours and logo, and the style sheet that gives its colours to our pages."""

from collections.abc import Sequence
from colorsys import hls_to_rgb, rgb_to_hls
from dataclasses import dataclass
from pathlib import Path

from nonosite.i18n.colours import contrast, ink_on

# Of the backgrounds in `base.css`, those that text stands out from least.
_BACKGROUNDS = {"dark": ("#282d40", "#463a20"), "light": ("#f2ece0", "#ffedbd")}
_PAPER = {"dark": "#1e2231", "light": "#ffffff"}
_TEXT_CONTRAST, _SQUARE_CONTRAST = 4.6, 7


@dataclass(frozen=True)
class BrandColours:
    """Each is `#rrggbb`, or None where the site has not chosen."""

    primary: str | None = None
    accent: str | None = None


@dataclass(frozen=True)
class Brand:
    light: BrandColours = BrandColours()
    dark: BrandColours = BrandColours()
    # What the app's icons may be made from, best first.
    images: Sequence[Path] = ()
    # An SVG of one colour, for a site whose logo is one of the theme's icons.
    symbol: str | None = None

    def sheet(self) -> str:
        """Overrides the pairs in `base.css`. Empty when no colour is chosen."""
        dark, light = _shades(self.dark, "dark"), _shades(self.light, "light")
        pairs = [
            f"--nono-{name}: var(--nono-dark, {dark[name]}) var(--nono-light, {light[name]});"
            for name in light
            if name in dark
        ]
        return f":root, [data-md-color-scheme] {{ {' '.join(pairs)} }}" if pairs else ""


def _shades(colours: BrandColours, scheme: str) -> dict[str, str]:
    """The header has the very colour. All else is shaded until it can be read."""
    shades: dict[str, str] = {}
    backgrounds = _BACKGROUNDS[scheme]
    if primary := colours.primary:
        ink = _readable(primary, backgrounds, _SQUARE_CONTRAST, scheme)
        shades |= {"header": primary, "on-header": ink_on(primary), "ink": ink}
    if accent := colours.accent or primary:
        soft = _mixed(accent, _PAPER[scheme], 0.12)
        accent = _readable(accent, (*backgrounds, soft), _TEXT_CONTRAST, scheme)
        shades |= {"accent": accent, "on-accent": ink_on(accent), "accent-soft": soft}
    return shades


def _readable(colour: str, backgrounds: Sequence[str], ratio: float, scheme: str) -> str:
    hue, lightness, saturation = rgb_to_hls(*_channels(colour))
    while min(contrast(colour, background) for background in backgrounds) < ratio:
        lightness += 0.01 if scheme == "dark" else -0.01
        colour = _hex(hls_to_rgb(hue, lightness, saturation))
    return colour


def _mixed(colour: str, base: str, share: float) -> str:
    pairs = zip(_channels(colour), _channels(base), strict=True)
    return _hex([own * share + other * (1 - share) for own, other in pairs])


def _channels(colour: str) -> list[float]:
    return [channel / 255 for channel in bytes.fromhex(colour[1:])]


def _hex(channels: Sequence[float]) -> str:
    return "#" + bytes(round(channel * 255) for channel in channels).hex()
