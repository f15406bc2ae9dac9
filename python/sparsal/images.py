"""Reading images."""

import numpy as np

from sparsal._types import ImageLike, Pixels


def as_pixels(image: ImageLike, *, upright: bool = True) -> Pixels:
    """The pixels of a path, a PIL image or an array. `upright=False` ignores EXIF rotation."""
    if isinstance(image, np.ndarray):
        return image
    from PIL import Image, ImageOps

    picture = image if isinstance(image, Image.Image) else Image.open(image)
    return np.asarray((ImageOps.exif_transpose(picture) if upright else picture).convert("RGB"))
