"""The pipeline of `dictionary-paper` on VLFeat, OpenCV and SPAMS, with the shipped weights."""

import cv2
import numpy as np
import spams

import sparsal
from benchmarks.feature_peers import OpenCvGabor, VlfeatSift

CELL, WINDOW, GRID = 5, 10, 64


def _padded(values: np.ndarray) -> np.ndarray:
    return cv2.copyMakeBorder(values, 2, 3, 2, 3, cv2.BORDER_REPLICATE)


def _surprise(bins: np.ndarray) -> np.ndarray:
    shares = np.maximum(np.bincount(bins.ravel()), 1) / bins.size
    return (-np.log(shares)).astype(np.float32)[bins]


def _unit(values: np.ndarray) -> np.ndarray:
    return cv2.normalize(values, None, 0, 1, cv2.NORM_MINMAX)


def _pooled(values: np.ndarray) -> np.ndarray:
    means = cv2.blur(_padded(values), (WINDOW, WINDOW), anchor=(0, 0))
    return _unit(means[: values.shape[0] : CELL, : values.shape[1] : CELL]).reshape(-1, 1)


class PaperPeer:
    """For uint8 RGB images of one shape, so that buffers and filters are made only once."""

    def __init__(self, shape: tuple[int, ...], window: str = "gaussian") -> None:
        model = sparsal.load_model("dictionary-paper")
        self._options, weights = model.options, model.weights
        self._grid = tuple(round(side * GRID / max(shape[:2])) for side in shape[:2])
        self._sift = VlfeatSift(tuple(CELL * side + 5 for side in self._grid), window=window)
        self._gabor = OpenCvGabor(sparsal.features.gabor_kernels())
        self._pca = weights["projections"][0]
        self._atoms, self._readout = weights["atoms"].T, weights["readout"][0]

    def __call__(self, pixels: np.ndarray) -> np.ndarray:
        rows, cols = self._grid
        small = cv2.resize(pixels, (CELL * cols, CELL * rows), interpolation=cv2.INTER_AREA)
        gray = cv2.cvtColor(small.astype(np.float32) / 255, cv2.COLOR_RGB2GRAY)
        sift = self._sift(_padded(gray)).reshape(-1, 128)
        sift = (sift - self._pca["mean"]) @ self._pca["components"].T
        sift /= np.linalg.norm(sift, axis=1, keepdims=True)
        red, green, blue = np.moveaxis((small >> 5).astype(np.intp), 2, 0)
        color = _surprise(red * 64 + green * 8 + blue)
        texture = sum(
            _surprise(np.minimum((energy * (16 / energy.max())).astype(np.intp), 15))
            for energy in self._gabor(gray)
        )
        signals = np.hstack([sift, _pooled(color), _pooled(texture)])
        l1, l2 = self._options["l1"], self._options["l2"]
        codes = spams.lasso(signals.T, D=self._atoms, lambda1=l1, lambda2=l2, numThreads=1)
        scores = cv2.resize((codes.T @ self._readout).reshape(rows, cols), (2 * cols, 2 * rows))
        sigma = self._options["blur"] * 2 * GRID
        blurred = cv2.GaussianBlur(scores, (0, 0), sigma, borderType=cv2.BORDER_REFLECT)
        return _unit(cv2.resize(blurred, pixels.shape[1::-1]))
