"""The TIFFs that Pillow has no mode for, such as 16-bit grey with alpha, and float colour."""

from typing import Any

import numpy as np
import tifffile
from PIL import ExifTags, Image, ImageFile

from sparsal.images.colors import sample_range

_MODES = {1: "L", 2: "LA", 3: "RGB", 4: "RGBA"}
_COLORS = {0: 1, 1: 1, 2: 3}  # Their number, for each photometric interpretation.
_PREMULTIPLIED, _ALPHA = 1, 2
_KEPT = (ExifTags.Base.Orientation, ExifTags.Base.Artist, ExifTags.Base.Copyright)


class DeepTiffFile(ImageFile.ImageFile):
    """The first page, in 8 bits, as Pillow reads any other deep colour."""

    format = "deep TIFF"

    def _open(self) -> None:
        source: Any = self.fp
        page = self._page = tifffile.TiffFile(source, name="image").pages.first
        if page.photometric not in _COLORS or page.dtype is None or page.dtype.kind not in "uif":
            colors = getattr(page.photometric, "name", "unknown")
            raise ValueError(
                f"cannot read a TIFF whose colours are {colors}, "
                f"in {page.samplesperpixel} samples of {page.bitspersample} bits"
            )
        self._colors = _COLORS[page.photometric]
        has_alpha = page.extrasamples[:1] in ((_PREMULTIPLIED,), (_ALPHA,))
        self._mode, self._size = (
            _MODES[self._colors + has_alpha],
            (page.imagewidth, page.imagelength),
        )
        exif = Image.Exif()
        for tag in filter(page.tags.__contains__, _KEPT):
            value = page.tags[tag].value  # As text, Pillow would keep only its ASCII.
            exif[tag] = value.encode() if isinstance(value, str) else value
        self.info |= {"exif": exif.tobytes(), "icc_profile": page.iccprofile}

    def load(self) -> Any:
        if self._im is None:
            self.im = Image.fromarray(self._levels()).im
        return Image.Image.load(self)

    def _levels(self) -> Any:
        page = self._page
        planes = page.asarray(squeeze=False, maxworkers=1)[:, 0]  # (planes, H, W, samples)
        samples = planes[0] if len(planes) == 1 else np.moveaxis(planes[..., 0], 0, -1)
        colors, is_float = samples[..., : self._colors], samples.dtype.kind == "f"
        opaque = 1 if is_float else 2**page.bitspersample - 1
        black, span = 0.0, float(opaque)
        if samples.dtype.kind != "u" or samples.itemsize > 2:
            low, high = float(colors.min()), float(colors.max())
            # A photograph in floats overshoots [0, 1] in its highlights, which viewers clip.
            some = colors[::8, ::8]
            mostly_unit = np.sum((some > 0) & (some <= 1)) > np.sum((some < 0) | (some > 1))
            is_light = is_float and mostly_unit and np.isfinite(high - low)
            black, span = (0, 1) if is_light else sample_range(low, high, is_float)
        levels = np.empty((*samples.shape[:2], len(self.mode)), np.uint8)
        for y, row in enumerate(samples[..., : len(self.mode)]):
            shares = row.astype(np.float64)
            light, alpha = shares[:, : self._colors], shares[:, self._colors :]
            light[:] = (light - black) / span
            alpha /= opaque
            if page.extrasamples[:1] == (_PREMULTIPLIED,):
                light /= np.maximum(alpha, 1e-6)
            if page.photometric == 0:  # Zero is white.
                light[:] = 1 - light
            levels[y] = np.rint(255 * shares.clip(0, 1))
        return levels[..., 0] if self.mode == "L" else levels
