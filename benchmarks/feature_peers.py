"""The peers of `sparsal.features`: VLFeat's dense SIFT, and Gabor filters by OpenCV."""

import ctypes
import ctypes.util
from collections.abc import Sequence
from functools import cache

import numpy as np


class _DsiftFilter(ctypes.Structure):
    """The start of `VlDsiftFilter`. Its accessors are inline, so the library does not have them."""

    _fields_ = (
        ("size_steps_bounds_geometry", ctypes.c_int * 13),
        ("flat_window", ctypes.c_int),
        ("window_size", ctypes.c_double),
        ("frame_count", ctypes.c_int),
        ("descriptor_size", ctypes.c_int),
        ("frames", ctypes.c_void_p),
        ("descriptors", ctypes.POINTER(ctypes.c_float)),
    )


@cache
def vlfeat() -> ctypes.CDLL:
    name = ctypes.util.find_library("vl")
    if name is None:
        raise ImportError("VLFeat is missing; on Debian, install libvlfeat-dev")
    library = ctypes.CDLL(name)
    handle = ctypes.POINTER(_DsiftFilter)
    library.vl_dsift_new_basic.restype = handle
    library.vl_dsift_process.argtypes = [handle, np.ctypeslib.ndpointer(np.float32, 2, flags="C")]
    library.vl_dsift_process.restype = library.vl_dsift_delete.restype = None
    return library


class VlfeatSift:
    """Dense SIFT for images of one shape. It keeps its buffers between calls, as VLFeat allows."""

    def __init__(
        self, shape: tuple[int, int], step: int = 5, bin_size: int = 3, window: str = "gaussian"
    ) -> None:
        self._library = vlfeat()
        self._shape = tuple(shape)
        self._grid = [(side - 3 * bin_size - 1) // step + 1 for side in shape]
        self._filter = self._library.vl_dsift_new_basic(shape[1], shape[0], step, bin_size)
        self._filter.contents.flat_window = window == "flat"

    def __call__(self, gray: np.ndarray) -> np.ndarray:
        """(rows, cols, 128) for float32 `gray`: a view, valid until the next call or deletion."""
        assert gray.shape == self._shape
        self._library.vl_dsift_process(self._filter, gray)
        assert self._filter.contents.frame_count == np.prod(self._grid)
        return np.ctypeslib.as_array(self._filter.contents.descriptors, (*self._grid, 128))

    def __del__(self) -> None:
        if hasattr(self, "_filter"):
            self._library.vl_dsift_delete(self._filter)


class OpenCvGabor:
    """The energies (filters, H, W) of `sparsal.features.gabor_kernels()`, by `filter2D`."""

    def __init__(self, kernels: Sequence[np.ndarray]) -> None:
        self._pairs = [(kernel.real.copy(), kernel.imag.copy()) for kernel in kernels]

    def __call__(self, gray: np.ndarray) -> np.ndarray:
        import cv2

        energies = np.empty((len(self._pairs), *gray.shape), np.float32)
        for pair, energy in zip(self._pairs, energies, strict=True):
            even, odd = (cv2.filter2D(gray, -1, k, borderType=cv2.BORDER_REFLECT) for k in pair)
            cv2.magnitude(even, odd, energy)
        return energies
