"""Crops of many images, which keep their colours as they were stored."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

from PIL import ExifTags, Image

import sparsal
from sparsal._image_colors import in_mode, plain_mode
from sparsal._image_files import decode, naming, open_image
from sparsal._map_files import write_picture
from sparsal.images import as_pixels, upright_turn
from sparsal.models.base import Model

Box = tuple[int, int, int, int]

_JPEG = ("JPEG", {"quality": 95, "subsampling": 0})
_PNG = ("PNG", {"compress_level": 3})
_TIFF = ("TIFF", {"compression": "tiff_adobe_deflate"})
# These keep their format; the others hold no colour profile, or cannot be written, and become PNG.
_FORMATS: dict[str, tuple[str, dict[str, Any]]] = {
    **dict.fromkeys((".jpg", ".jpeg", ".jpe", ".jfif"), _JPEG),
    **dict.fromkeys((".tif", ".tiff"), _TIFF),
    ".png": _PNG,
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
_CREDITS = (ExifTags.Base.Artist, ExifTags.Base.Copyright)


@dataclass(frozen=True)
class _CropJob:
    kind: ClassVar[str] = "crop"
    model: Model
    aspect: float
    size: tuple[int, int] | None
    keep: tuple[Box, ...]

    def settings(self) -> bytes:
        return repr((self.aspect, self.size, self.keep)).encode() + self.model.to_bytes()

    def suffixes(self, image: str) -> tuple[str, ...]:
        suffix = Path(image).suffix
        return (suffix if suffix.lower() in _FORMATS else ".png",)

    def write(self, image: Path, targets: list[Path], stamp: str, threads: int) -> None:
        kind, options = _FORMATS[targets[0].suffix.lower()]
        with open_image(image) as picture:
            with naming(image):
                decode(picture)
                pixels = as_pixels(picture)
            box = sparsal.crop(pixels, self.aspect, self.model, keep=self.keep, threads=threads)
            del pixels
            cut = _cut(picture, box, self.size, _MODES[kind])
            exif = _credits(picture)
        exif[ExifTags.Base.Software] = stamp
        profile = cut.info.get("icc_profile")
        write_picture(targets[0], cut, kind, icc_profile=profile, exif=exif, **options)


def _cut(
    picture: Image.Image, box: Box, size: tuple[int, int] | None, modes: Sequence[str]
) -> Image.Image:
    """The box of the upright picture, at `size` and in one of `modes`."""
    turn = upright_turn(picture)
    cut = (picture if turn is None else picture.transpose(turn)).crop(box)
    if cut.mode.startswith("I;16"):  # TIFF may store 12 bits, the other byte order, or a negative.
        cut = _with_profile(Image.fromarray(_samples(cut, picture)), picture)
    if cut.mode in ("1", "P", "PA") or "transparency" in cut.info:
        if size or cut.mode not in modes:  # Palettes and keys cannot be interpolated.
            cut = in_mode(cut, plain_mode(cut))
    if size:
        cut = cut.resize(size, Image.Resampling.LANCZOS)
    return cut
