"""An image as a picture: pixel art square for square, anything else shrunk."""

import re
import warnings
from io import BytesIO
from math import gcd
from typing import cast
from xml.etree import ElementTree

from PIL import Image, ImageChops, ImageOps

from nonocore.errors import InvalidInput
from nonocore.formats.text import decode
from nonocore.marks import EMPTY, FILLED, MAX_LENGTH
from nonocore.puzzle import check_sides
from nonosite.puzzles.catalogue import Colours

MAX_PIXELS = 50_000_000
DEFAULT_SIDE = 20

_SVG_SIDE = 1200
# A larger image with more colours than this is a photo or has soft edges.
_PIXEL_ART_COLOURS = 64
_LARGEST_ENLARGED_ART = 4_000_000
_PALETTE_SIZE = 16

Size = tuple[int, int]


def to_picture(data: bytes, is_svg: bool, size: Size | None) -> tuple[list[str], Colours | None]:
    """The rows, and the colours unless the image is black and white."""
    if size:
        check_sides(*size)
    image = _open(_render_svg(data) if is_svg else data)
    art = _pixel_art(image)
    if art and size in (None, art.size):
        ink, flat = _ink(art), _on_white(art)
    else:
        size = size or _default_size(image.size)
        image.thumbnail((_SVG_SIDE, _SVG_SIDE), Image.Resampling.BOX)
        ink, flat = _fit(_ink(image), size, "black"), _fit(_on_white(image), size, "white")
    # A square is filled when ink covers half of it.
    rows = _rows("".join(FILLED if cover >= 128 else EMPTY for cover in ink.tobytes()), ink.width)
    if FILLED not in "".join(rows):
        raise InvalidInput("no square comes out filled; the image is blank or its lines too thin")
    return rows, _colours(flat)


def _open(data: bytes) -> Image.Image:
    too_large = InvalidInput(f"the image has more than {MAX_PIXELS // 10**6} million pixels")
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(BytesIO(data), formats=["PNG", "JPEG"])
            if image.width * image.height <= MAX_PIXELS:
                image = ImageOps.exif_transpose(image)
                if image.mode.startswith("I"):
                    image = image.point(lambda grey: grey / 256)  # 16 bits, which would be clipped
                return image.convert("RGBA")
    except Image.DecompressionBombError:
        pass
    except (OSError, SyntaxError, ValueError):
        raise InvalidInput("the image is damaged or cut short, and cannot be read") from None
    raise too_large


def _render_svg(data: bytes) -> bytes:
    import resvg_py

    text = decode(data).strip()
    if re.search("<!ENTITY", text):
        raise InvalidInput("the SVG declares entities, which are never expanded; save it as plain")
    try:
        root = ElementTree.fromstring(text)
    except ElementTree.ParseError as error:
        raise InvalidInput(f"broken SVG: {error}") from None
    for element in root.iter():
        name = element.tag.rpartition("}")[2]
        if name == "text":
            raise InvalidInput("the SVG has text, which depends on fonts; convert it to paths")
        # The renderer would open as a file any reference of this filter that matches no element.
        if name == "feImage":
            raise InvalidInput("the SVG has an <feImage> filter, which is not supported")
        for attribute, value in element.attrib.items():
            inside = ("data:image/png", "data:image/jpeg", *(["#"] if name != "image" else []))
            if attribute.endswith("href") and name != "a" and not value.startswith(inside):
                raise InvalidInput(f"the SVG's <{name}> refers to something outside it; embed that")
    try:
        return bytes(
            resvg_py.svg_to_bytes(
                svg_string=text, width=_SVG_SIDE, height=_SVG_SIDE, skip_system_fonts=True, dpi=96
            )
        )
    except ValueError as error:
        raise InvalidInput(f"broken SVG: {error}") from None


def _pixel_art(image: Image.Image) -> Image.Image | None:
    """The image at one pixel a square, when it is that small or a plain enlargement."""
    if max(image.size) <= MAX_LENGTH:
        return image
    if image.width * image.height > _LARGEST_ENLARGED_ART:
        return None
    if not image.getcolors(_PIXEL_ART_COLOURS):
        return None
    common = gcd(*image.size)
    for scale in range(common, 1, -1):
        size = (image.width // scale, image.height // scale)
        if common % scale == 0 and max(size) <= MAX_LENGTH:
            small = image.resize(size, Image.Resampling.NEAREST)
            if small.resize(image.size, Image.Resampling.NEAREST).tobytes() == image.tobytes():
                return small
    return None


def _default_size(size: Size) -> Size:
    width, height = (max(1, round(side * DEFAULT_SIDE / max(size))) for side in size)
    return width, height


def _on_white(image: Image.Image) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


def _ink(image: Image.Image) -> Image.Image:
    """White where the picture is: the dark parts, or all of a shape on a clear background."""
    opaque = image.getchannel("A").point(lambda alpha: 255 * (alpha >= 128))
    # The weakest channel, so that yellow counts as ink against white paper.
    red, green, blue = _on_white(image).split()
    tone = ImageChops.darker(red, ImageChops.darker(green, blue))
    darkest, lightest = cast(Size, tone.getextrema())
    if opaque.getextrema() == (0, 255) and darkest > 200:
        return opaque
    middle = (darkest + lightest) / 2 if lightest - darkest > 32 else 128
    return tone.point(lambda value: 255 * (value < middle))


def _fit(image: Image.Image, size: Size, margin: str) -> Image.Image:
    """Averaged down to the size, keeping its shape, with a margin where the shapes differ."""
    scale = min(size[0] / image.width, size[1] / image.height)
    width, height = (max(1, round(side * scale)) for side in image.size)
    fitted = Image.new(image.mode, size, margin)
    corner = ((size[0] - width) // 2, (size[1] - height) // 2)
    fitted.paste(image.resize((width, height), Image.Resampling.BOX), corner)
    return fitted


def _colours(flat: Image.Image) -> Colours | None:
    red, green, blue = flat.split()
    tint = ImageChops.lighter(ImageChops.difference(red, green), ImageChops.difference(green, blue))
    if max(tint.tobytes()) < 16:
        return None
    reduced = flat.quantize(_PALETTE_SIZE)
    indexes = reduced.tobytes()
    channels = bytes(reduced.getpalette() or ())
    palette = tuple(f"#{channels[3 * i : 3 * i + 3].hex()}" for i in range(max(indexes) + 1))
    return Colours(palette, tuple(_rows("".join(f"{i:x}" for i in indexes), flat.width)))


def _rows(squares: str, width: int) -> list[str]:
    return [squares[start : start + width] for start in range(0, len(squares), width)]
