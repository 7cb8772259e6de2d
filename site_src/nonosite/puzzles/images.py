"""Decoding an image for `nonocore.tracing`, which makes the picture."""

import re
import warnings
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image, ImageOps, JpegImagePlugin, PngImagePlugin

from nonocore.formats.foreign import refuse_foreign
from nonocore.model.errors import InvalidInput
from nonocore.model.puzzle import check_sides
from nonocore.tracing import SAMPLED_SIDE, Pixels, Size, Traced, Tracer
from nonosite.puzzles.file_bytes import (
    MAX_IMAGE_BYTES,
    as_text,
    is_image,
    is_svg,
    naming,
    read_bytes,
)
from nonosite.puzzles.picture import Colours

MAX_PIXELS = 65_000_000
MAX_PHOTO_PIXELS = 250_000_000

# Editors leave megabytes of history in a PNG. Pillow's limit on all of it together still holds.
PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY

_FORMATS = ["PNG", "WEBP", "GIF", "BMP"]
# Up to here a photo is decoded whole. To lower this would change published puzzles.
_WHOLE_PHOTO_PIXELS = 50_000_000
_MOST_PAINTS = 16
# Illustrator states no type, so those are known by the first bytes of a PNG and of a JPEG.
_EMBEDDED = ("data:image/png", "data:image/jpeg", "data:;base64,iVBORw0KGg", "data:;base64,/9j/")


def open_image(path: Path, with_fonts: bool = False) -> Image.Image:
    """An image, such as a logo, upright and in RGBA. Raises `SiteError` otherwise."""
    with naming(path):
        data = read_bytes(path)
        if not is_image(data):
            refuse_foreign(data)
            raise InvalidInput("this is not a PNG, JPEG, WebP, GIF, BMP or SVG image")
        return decoded(data, with_fonts)


def decoded(data: bytes, with_fonts: bool = False) -> Image.Image:
    """`with_fonts` draws an SVG's text in this machine's fonts, which a build may not lean on."""
    if len(data) > MAX_IMAGE_BYTES:
        raise InvalidInput(f"the image is larger than the limit of {MAX_IMAGE_BYTES // 10**6} MB")
    return _open(_render_svg(data, with_fonts) if is_svg(data) else data)


def trace(image: Image.Image, size: Size | None) -> Traced:
    if size:
        check_sides(*size)
    scale = min(1, SAMPLED_SIDE / max(image.size))
    width, height = (max(1, round(side * scale)) for side in image.size)
    sampled = image.resize((width, height), Image.Resampling.NEAREST)
    return Tracer(Pixels(width, height, sampled.tobytes())).trace(size)


def revealed_colours(traced: Traced) -> Colours | None:
    """What a win shows, unless the image is black and white."""
    squares = traced.colours.values()
    if all(max(colour) - min(colour) < 16 for colour in squares):
        return None
    reduced = Image.frombytes("RGB", traced.size, b"".join(squares)).quantize(_MOST_PAINTS)
    indexes = reduced.tobytes()
    channels = bytes(reduced.getpalette() or ())
    paints = tuple(f"#{channels[3 * i : 3 * i + 3].hex()}" for i in range(max(indexes) + 1))
    digits, width = "".join(f"{index:x}" for index in indexes), reduced.width
    return Colours(paints, tuple(digits[at : at + width] for at in range(0, len(digits), width)))


def _open(data: bytes) -> Image.Image:
    try:
        with warnings.catch_warnings(action="ignore"):
            image = (
                _photo(data)
                if data.startswith(b"\xff\xd8")
                else Image.open(BytesIO(data), formats=_FORMATS)
            )
            if image.width * image.height <= MAX_PIXELS:
                image = ImageOps.exif_transpose(image)
                if image.mode.startswith("I"):
                    image = image.point(lambda grey: grey / 256)  # 16 bits, which would be clipped
                return image.convert("RGBA")
    except Image.DecompressionBombError:
        pass
    except (OSError, SyntaxError, ValueError):
        raise InvalidInput("the image is damaged or cut short, and cannot be read") from None
    raise InvalidInput(f"the image has more than {MAX_PIXELS // 10**6} million pixels")


def _photo(data: bytes) -> Image.Image:
    """A JPEG can be decoded at a fraction of its size, so a phone's largest costs little."""
    photo = JpegImagePlugin.JpegImageFile(BytesIO(data))
    if _WHOLE_PHOTO_PIXELS < photo.width * photo.height <= MAX_PHOTO_PIXELS:
        photo.draft(None, (SAMPLED_SIDE, SAMPLED_SIDE))
    return photo


def _render_svg(data: bytes, with_fonts: bool) -> bytes:
    import resvg_py

    text = as_text(data).strip()
    if re.search("<!ENTITY", text):
        raise InvalidInput("the SVG declares entities, which are never expanded; save it as plain")
    try:
        root = ElementTree.fromstring(text)
    except ElementTree.ParseError as error:
        raise InvalidInput(f"broken SVG: {error}") from None
    for element in root.iter():
        name = element.tag.rpartition("}")[2]
        if name == "text" and not with_fonts:
            raise InvalidInput("the SVG has text, which depends on fonts; convert it to paths")
        # The renderer would open as a file any reference of this filter that matches no element.
        if name == "feImage":
            raise InvalidInput("the SVG has an <feImage> filter, which is not supported")
        for attribute, value in element.attrib.items():
            inside = (*_EMBEDDED, *(["#"] if name != "image" else []))
            if attribute.endswith("href") and name != "a" and not value.startswith(inside):
                raise InvalidInput(f"the SVG's <{name}> refers to something outside it; embed that")
    try:
        return bytes(
            resvg_py.svg_to_bytes(
                svg_string=text,
                width=SAMPLED_SIDE,
                height=SAMPLED_SIDE,
                skip_system_fonts=root.find(".//{*}text") is None,
                dpi=96,
            )
        )
    except ValueError as error:
        raise InvalidInput(f"broken SVG: {error}") from None
