"""From any of Pillow's modes and colour profiles to the sRGB samples that a viewer shows."""

import functools
import io
from collections.abc import Callable
lazy import hashlib

import numpy as np
from PIL import ExifTags, Image
lazy from PIL import ImageCms

from sparsal._base.types import Pixels
from sparsal.images.profiles import color_profile

type Converter = Callable[[Image.Image], Pixels]

_GRAY_MODES = ("1", "L", "LA", "La")
# Profiles that move no colour further than this, of 255, are sRGB under another name.
_SAME_COLOR = 2


def converter(picture: Image.Image) -> Converter:
    """A function from any part of a decoded picture to its grey or RGB samples, with any alpha."""
    if picture.mode in ("F", "I"):
        return _from_32_bits(picture)
    if picture.mode.startswith("I;16"):
        return _from_16_bits(picture)
    mode = plain_mode(picture)
    profile = color_profile(picture)
    if mode in _GRAY_MODES:
        curve = _gray_curve(profile)
        if curve is None:
            return lambda part: np.asarray(in_mode(part, mode))
        table = [*curve.tolist(), *range(256)][: 256 * len(mode)]  # Alpha stays as it is.
        return lambda part: np.asarray(in_mode(part, mode).point(table))
    if transform := _to_srgb(profile, mode):
        return lambda part: np.asarray(transform.apply(in_mode(part, mode)))
    return lambda part: np.asarray(in_mode(part, "RGB" if mode == "CMYK" else mode))


def plain_mode(picture: Image.Image) -> str:
    """L, LA, RGB, RGBA or CMYK: the mode that holds an 8-bit picture without a palette or key."""
    if picture.mode == "CMYK":
        return "CMYK"
    colors = "L" if picture.mode in _GRAY_MODES else "RGB"
    return colors + "A" if picture.has_transparency_data else colors


def in_mode(picture: Image.Image, mode: str) -> Image.Image:
    return picture if picture.mode == mode else picture.convert(mode)


def sample_range(low: float, high: float, is_float: bool) -> tuple[float, float]:
    """Black, and the span to white, for samples whose type states no white level."""
    if not np.isfinite([low, high]).all():
        raise ValueError("the image holds NaN or infinity")
    whites = [level for level in (1, 255, 65535)[not is_float :] if high <= level]
    if low < 0 or not whites:  # Measurements rather than light: stretched from least to most.
        return low, (high - low) or 1
    return 0, whites[0]


def _from_32_bits(picture: Image.Image) -> Converter:
    low, high = np.ravel(picture.getextrema()).tolist()
    black, span = sample_range(low, high, picture.mode == "F")
    return lambda part: ((np.asarray(part, np.float64) - black) / span).astype(np.float32)


def _from_16_bits(picture: Image.Image) -> Converter:
    tags = getattr(picture, "tag_v2", {})
    white = 2 ** tags.get(ExifTags.Base.BitsPerSample, (16,))[0] - 1
    levels = np.minimum(np.arange(65536) / white, 1)
    if tags.get(ExifTags.Base.PhotometricInterpretation) == 0:  # Zero is white.
        levels = 1 - levels
    if (curve := _gray_curve(color_profile(picture))) is not None:
        levels = np.interp(levels, np.linspace(0, 1, 256), curve / 255)
    if "transparency" in picture.info:
        levels[picture.info["transparency"]] = 1
    table = np.rint(levels * 65535).astype(np.uint16)
    return lambda part: table.take(np.asarray(part))


@functools.lru_cache(maxsize=16)
def _gray_curve(profile: bytes | None) -> Pixels | None:
    """The sRGB level of each of 256 greys, or None if they need no change."""
    transform = _to_srgb(profile, "L")
    if transform is None:
        return None
    shown = transform.apply(Image.frombytes("L", (256, 1), bytes(range(256))))
    curve: Pixels = np.asarray(shown)[0, :, 1]
    return curve


@functools.lru_cache(maxsize=16)
def _to_srgb(profile: bytes | None, mode: str) -> ImageCms.ImageCmsTransform | None:
    """None if there is nothing to change. Viewers ignore a damaged or unfitting profile too."""
    if not profile:
        return None
    srgb = ImageCms.createProfile("sRGB")
    shown = "RGBA" if mode == "RGBA" else "RGB"
    try:
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        # lcms's shortcuts for 8-bit grey are coarse in the shadows, and 256 greys need none.
        flags = ImageCms.Flags.NOOPTIMIZE if mode == "L" else ImageCms.Flags.NONE
        transform = ImageCms.buildTransform(source, srgb, mode, shown, flags=flags)
    except OSError, ImageCms.PyCMSError:
        return None
    colors = hashlib.shake_128().digest(1024 * len(mode))  # Random, without NumPy's slow import.
    probe = Image.frombytes(mode, (1024, 1), colors)
    change = np.asarray(transform.apply(probe), int) - np.asarray(probe.convert(shown))
    return transform if np.abs(change).max() > _SAME_COLOR else None
