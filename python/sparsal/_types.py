"""Type aliases of the public API."""

import os
from typing import TYPE_CHECKING, Any, TypeAlias, Union

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from PIL import Image

PathLike: TypeAlias = str | os.PathLike[str]
Pixels: TypeAlias = NDArray[Any]  # (H, W) or (H, W, channels): uint8, uint16, or float in [0, 1]
ImageLike: TypeAlias = Union[PathLike, "Image.Image", Pixels]
Map: TypeAlias = NDArray[np.float32]  # (H, W)
