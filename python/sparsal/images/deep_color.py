"""Colour of more than 8 bits, which Pillow has no mode for: its samples, for crops to keep."""

import io
import sys
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image
lazy import tifffile

from sparsal._base.types import Box
from sparsal.images.files import open_image
from sparsal.images.reading import upright_turn
from sparsal.images.writing import png_bytes

_GRAY, _RGB, _CMYK = 1, 2, 5  # TIFF's numbers for its photometric interpretations,
_STRAIGHT_ALPHA = 2  # and for an extra sample.
_PLAIN_EXTRAS = ((), (_STRAIGHT_ALPHA,))
_PNG_TYPES = {2: 4, 3: 2, 4: 6}  # For each number of channels.
# Pillow keeps each sample's high byte. Told the opposite byte order, it keeps the low one.
_OPPOSITE = {"B": "L", "L": "B", "N": "B" if sys.byteorder == "little" else "L"}
_LOW_BYTES = {
    f"{bands};16{order}": f"{bands};16{opposite}"
    for bands in ("RGB", "RGBX", "RGBA", "CMYK")
    for order, opposite in _OPPOSITE.items()
}


@dataclass(frozen=True)
class DeepColor:
    """An upright picture, as one Pillow image of mode I;16 or F for each channel."""

    bands: list[Image.Image]
    photometric: int
    extra_samples: tuple[int, ...]

    def fits(self, kind: str) -> bool:
        """Whether a file of Pillow's format `kind` can hold these samples as they are."""
        is_plain = self.photometric in (_GRAY, _RGB) and self.extra_samples in _PLAIN_EXTRAS
        return kind == "TIFF" or (kind == "PNG" and is_plain and self.bands[0].mode != "F")

    def cut(self, box: Box, size: tuple[int, int] | None) -> Self:
        bands = [band.crop(box) for band in self.bands]
        return replace(self, bands=self._resized(bands, size) if size else bands)

    def _resized(self, bands: list[Image.Image], size: tuple[int, int]) -> list[Image.Image]:
        def shrunk(values: NDArray[np.float32]) -> NDArray[np.float32]:
            return np.asarray(Image.fromarray(values).resize(size, Image.Resampling.LANCZOS))

        planes = [np.asarray(band, np.float32) for band in bands]
        colors = len(bands) - len(self.extra_samples)
        if self.extra_samples[:1] == (_STRAIGHT_ALPHA,):  # Hidden colours must not mix in.
            alpha, weight = planes[colors], np.maximum(shrunk(planes[colors]), 1e-6)
            results = [shrunk(plane * alpha) / weight for plane in planes[:colors]]
        else:
            results = [shrunk(plane) for plane in planes[:colors]]
        results += [shrunk(plane) for plane in planes[colors:]]
        if bands[0].mode != "F":
            results = [np.rint(plane.clip(0, 65535)).astype(np.uint16) for plane in results]
        return [Image.fromarray(plane) for plane in results]

    def encoded(self, kind: str, profile: bytes | None, exif: Image.Exif) -> bytes:
        """A PNG or TIFF file. The values of `exif` are bytes."""
        samples = np.dstack([np.asarray(band) for band in self.bands])
        if kind == "PNG":
            return png_bytes(samples, _PNG_TYPES[len(self.bands)], profile, exif)
        file = io.BytesIO()
        tifffile.imwrite(
            file,
            samples,
            photometric=self.photometric,
            planarconfig="contig",
            extrasamples=self.extra_samples,
            compression="zlib",
            compressionargs={"level": 1},
            predictor=samples.dtype == np.uint16,
            iccprofile=profile,
            software=False,
            metadata=None,
            extratags=[(tag, "s", 0, text, True) for tag, text in exif.items()],
            maxworkers=1,
        )
        return file.getvalue()


def read_deep_color(path: Path, decoded: Image.Image) -> DeepColor | None:
    """None unless the file is a PNG or TIFF of several channels of 16 bits or floats.

    `decoded` is Pillow's own reading of it.
    """
    with open_image(path) as picture:
        if picture.format == "PNG":
            return None if "transparency" in picture.info else _by_bytes(picture, decoded)
        tags = getattr(picture, "tag_v2", {})
        is_deep = tags.get(ExifTags.Base.BitsPerSample, (8,))[0] > 8 and len(picture.getbands()) > 1
        if picture.format == "deep TIFF" or (picture.format == "TIFF" and is_deep):
            return _from_tiff(path, picture, decoded)
        return None


def _from_tiff(path: Path, picture: Image.Image, decoded: Image.Image) -> DeepColor | None:
    with tifffile.TiffFile(path) as file:
        page = file.pages.first
        if page.compression not in tifffile.TIFF.DECOMPRESSORS:  # LZW, without imagecodecs.
            return _by_bytes(picture, decoded) if page.planarconfig == 1 else None
        is_float = page.sampleformat == tifffile.SAMPLEFORMAT.IEEEFP
        is_16_bits = page.dtype == np.uint16 and page.bitspersample == 16
        if page.samplesperpixel == 1 or not (is_float or is_16_bits):
            return None
        stored = page.asarray(squeeze=False, maxworkers=1)[:, 0]  # (planes, H, W, samples)
    kind = np.float32 if is_float else np.uint16
    planes = [plane[..., i].astype(kind) for plane in stored for i in range(plane.shape[2])]
    extras = len(planes) - {_RGB: 3, _CMYK: 4}.get(page.photometric, 1)
    unstated = [_STRAIGHT_ALPHA if picture.mode == "RGBA" else 0] * extras  # As Pillow shows it.
    return DeepColor(
        _upright(planes, picture), page.photometric, (*page.extrasamples, *unstated)[:extras]
    )


def _by_bytes(picture: Any, decoded: Image.Image) -> DeepColor | None:
    """`decoded` has the high bytes. `picture`, which is not decoded yet, gives the low ones."""
    raw_mode = picture.tile[0].args if picture.format == "PNG" else picture.tile[0].args[0]
    if raw_mode == "LA;16B":  # Its four bytes pass for those of RGBA.
        both = _decoded_as(picture, "RGBA").view(">u2").astype(np.uint16)
        return DeepColor(_upright(np.unstack(both, axis=2), picture), _GRAY, (_STRAIGHT_ALPHA,))
    if raw_mode not in _LOW_BYTES:
        return None
    both = np.asarray(decoded, np.uint16) << 8 | _decoded_as(picture, _LOW_BYTES[raw_mode])
    return DeepColor(
        _upright(np.unstack(both, axis=2), picture),
        _CMYK if picture.mode == "CMYK" else _RGB,
        (_STRAIGHT_ALPHA,) if picture.mode == "RGBA" else (),
    )


def _decoded_as(picture: Any, raw_mode: str) -> NDArray[np.uint8]:
    picture.tile = [
        tile._replace(args=raw_mode if picture.format == "PNG" else (raw_mode, *tile.args[1:]))
        for tile in picture.tile
    ]
    return np.asarray(picture)


def _upright(planes: Any, picture: Image.Image) -> list[Image.Image]:
    """A TIFF that Pillow has decoded is upright already, and asks for no turn."""
    turn = upright_turn(picture)
    bands = [Image.fromarray(plane) for plane in planes]
    return bands if turn is None else [band.transpose(turn) for band in bands]
