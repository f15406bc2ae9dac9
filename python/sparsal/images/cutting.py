"""Cutting a box out of a picture, and writing it with its colours as they were stored."""

import functools
import math
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from PIL import ExifTags, Image

from sparsal._base.types import Box, Pixels
from sparsal.images.colors import in_mode, plain_mode
from sparsal.images.reading import as_pixels, is_sideways, read_exif, upright_turn
from sparsal.images.writing import write_encoded, write_picture
lazy from sparsal.images.deep_color import read_deep_color

_JPEG = ("JPEG", {"quality": 95, "subsampling": 0})
_TIFF = ("TIFF", {"compression": "tiff_adobe_deflate"})
# The others hold no colour profile, or cannot be written.
FORMATS: dict[str, tuple[str, dict[str, Any]]] = {
    **dict.fromkeys((".jpg", ".jpeg", ".jpe", ".jfif"), _JPEG),
    **dict.fromkeys((".tif", ".tiff"), _TIFF),
    ".png": ("PNG", {"compress_level": 3}),
    ".webp": ("WEBP", {"quality": 95}),
    ".avif": ("AVIF", {"quality": 90, "speed": 8}),
}
_MODES = {
    "JPEG": ("L", "RGB", "CMYK"),
    "PNG": ("1", "L", "LA", "P", "RGB", "RGBA", "I;16"),
    "TIFF": ("1", "L", "LA", "P", "RGB", "RGBA", "I;16", "CMYK", "LAB", "I", "F"),
    "WEBP": ("RGB", "RGBA"),
    "AVIF": ("L", "RGB", "RGBA"),
}
_DEEP_FORMATS = ("PNG", "TIFF", "deep TIFF")
_KEPT_INFO = ("icc_profile", "transparency")
_CREDITS = (ExifTags.Base.Artist, ExifTags.Base.Copyright)
_SHORT_SIDE_SEEN = 360  # Pixels. The models work on fewer.


def decode_enough_for(picture: Image.Image, sizes: Iterable[tuple[int, int]], zoom: float) -> None:
    """Have a JPEG or HEIC decoded at the least scale at which no crop has to be enlarged."""
    width, height = picture.size[::-1] if is_sideways(picture) else picture.size
    needed = max(zoom * max(across / width, down / height) for across, down in sizes)
    scale = max(needed, _SHORT_SIDE_SEEN / min(width, height))
    if scale <= 0.5:
        picture.draft(None, (math.ceil(scale * picture.width), math.ceil(scale * picture.height)))


type Cut = tuple[Path, Box, tuple[int, int] | None]  # The file, the upright box, and its new size


def write_crops(source: Path, picture: Image.Image, cuts: Iterable[Cut], note: str) -> None:
    """Each box of `picture`, which is decoded from `source`, in the format of its file's name."""
    exif = _credits(picture)
    exif[ExifTags.Base.Software] = note.encode()
    deep_color = functools.cache(lambda: read_deep_color(source, picture))
    for path, box, size in cuts:
        kind, options = FORMATS[path.suffix.lower()]
        may_be_deep = kind in _DEEP_FORMATS and picture.format in _DEEP_FORMATS
        if may_be_deep and (deep := deep_color()) and deep.fits(kind):
            profile = picture.info.get("icc_profile")
            write_encoded(path, deep.cut(box, size).encoded(kind, profile, exif), kind)
            continue
        cut = _cut(picture, box, _MODES[kind], resized=size is not None)
        if size:
            cut = cut.resize(size, Image.Resampling.LANCZOS)
        # Other notes, such as an orientation or a place, must not reach the crop.
        cut.info = {key: cut.info[key] for key in _KEPT_INFO if key in cut.info}
        profile = cut.info.get("icc_profile")
        write_picture(path, cut, kind, icc_profile=profile, exif=exif, **options)


def _credits(picture: Image.Image) -> Image.Exif:
    """As bytes. Pillow reads each byte as a character, but writes "?" for any beyond ASCII."""
    exif, source = Image.Exif(), read_exif(picture)
    for tag in _CREDITS:
        if isinstance(text := source.get(tag), str):
            exif[tag] = text.encode("latin-1", "replace")
    return exif


def to_picture(pixels: Pixels) -> Image.Image:
    """What `as_pixels` gives, in 8-bit RGB, or RGBA if it has alpha."""
    if pixels.dtype != np.uint8:
        white = 65535 if pixels.dtype == np.uint16 else 1
        pixels = np.rint(pixels * np.float32(255 / white)).astype(np.uint8)
    picture = Image.fromarray(pixels[..., 0] if pixels.shape[2:] == (1,) else pixels)
    return in_mode(picture, "RGBA" if picture.has_transparency_data else "RGB")


def _cut(picture: Image.Image, box: Box, modes: Sequence[str], resized: bool) -> Image.Image:
    """In one of `modes`, with its stored samples if they fit."""
    if picture.mode.startswith("I;16") or (picture.mode == "I" and "I" not in modes):
        cut = _cut_16_bits(picture, box)
    else:
        turn = upright_turn(picture)
        cut = (picture if turn is None else picture.transpose(turn)).crop(box)
    indexed = cut.mode in ("1", "P", "PA") or "transparency" in cut.info
    if indexed and (resized or cut.mode not in modes):
        cut = in_mode(cut, plain_mode(cut))
    if cut.mode in modes:
        return cut
    shown = to_picture(as_pixels(cut, upright=False))  # In sRGB, which every format holds.
    if shown.mode in modes:
        return shown
    return Image.alpha_composite(Image.new("RGBA", shown.size, "white"), shown).convert("RGB")


def _cut_16_bits(picture: Image.Image, box: Box) -> Image.Image:
    """Grey in one form, though files store it in 12 to 32 bits, either byte order or negative."""
    left, top, right, bottom = box
    profile = picture.info.pop("icc_profile", None)  # It is kept, so it must not be applied.
    samples = as_pixels(picture)[top:bottom, left:right]
    if samples.dtype != np.uint16:
        samples = np.rint(samples * 65535).astype(np.uint16)
    cut = Image.fromarray(samples)
    cut.info["icc_profile"] = picture.info["icc_profile"] = profile
    return cut
