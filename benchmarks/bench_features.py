"""Image features against VLFeat, OpenCV, SciPy and scikit-learn."""

from collections.abc import Callable, Iterator
from functools import partial

import cv2
import numpy as np
from PIL import Image
from threadpoolctl import threadpool_limits

import sparsal
from benchmarks.feature_peers import OpenCvGabor, VlfeatSift
from benchmarks.harness import Row, race
from sparsal import features

SIZES = ((320, 240), (800, 600), (1920, 1080))


def photograph(size: tuple[int, int]) -> np.ndarray:
    with Image.open(sparsal.datasets.load("mit1003")[0].path) as image:
        return np.asarray(image.convert("RGB").resize(size, Image.Resampling.BICUBIC))


def suite_dense_sift() -> Iterator[Row]:
    """Dense SIFT of a photograph at step 5 with bins of 3 pixels, on one thread, against VLFeat
    0.9.21, which reuses its buffers. Distances are Euclidean, between unit descriptors."""
    for size in SIZES:
        gray = features.to_gray(photograph(size))
        for window in ("gaussian", "flat"):
            ours = partial(features.dense_sift, gray, window=window, threads=1)
            peer = partial(VlfeatSift(gray.shape, window=window), gray)
            distances = np.linalg.norm(ours() - peer(), axis=2)
            yield {
                "Image": "{}×{}".format(*size),
                "Window": window,
                **race(ours, peer, rounds=3).columns(),
                "Within 0.02": f"{(distances < 0.02).mean():.2%}",
            }


def suite_gabor_bank() -> Iterator[Row]:
    """The default 20 energies of a photograph on one thread, against OpenCV's `filter2D` and
    `magnitude` with the kernels of `gabor_kernels`. The error is the largest difference at any
    pixel, as a share of that filter's largest energy."""
    cv2.setNumThreads(1)
    for size in SIZES:
        gray = features.to_gray(photograph(size))
        ours = partial(features.gabor_bank, gray, threads=1)
        peer = partial(OpenCvGabor(features.gabor_kernels()), gray)
        expected = peer()
        errors = abs(ours() - expected).max(axis=(1, 2)) / expected.max(axis=(1, 2))
        yield {
            "Image": "{}×{}".format(*size),
            **race(ours, peer).columns(),
            "Error": f"{errors.max():.2%}",
        }


def _information(bins: np.ndarray) -> np.ndarray:
    counts = np.bincount(bins.ravel()).clip(1)
    return np.log(bins.size / counts, dtype=np.float32)[bins]


def _color_rarity(image: np.ndarray) -> np.ndarray:
    red, green, blue = cv2.split((image >> 5).astype(np.uint16))
    return cv2.blur(_information(red << 6 | green << 3 | blue), (10, 10))


def _gabor_rarity(bank: OpenCvGabor, gray: np.ndarray) -> np.ndarray:
    bins = [(energy * (15.9999 / energy.max())).astype(np.uint8) for energy in bank(gray)]
    return cv2.blur(sum(map(_information, bins)), (10, 10))


def _lab(image: np.ndarray) -> np.ndarray:
    return cv2.cvtColor(image * np.float32(1 / 255), cv2.COLOR_RGB2Lab)


def _surroundedness(image: np.ndarray) -> np.ndarray:
    total = np.zeros(image.shape[:2], np.float32)
    for channel in cv2.split(_lab(image)):
        for threshold in np.linspace(channel.min(), channel.max(), 26, dtype=np.float32)[1:-1]:
            for mask in (channel >= threshold, channel < threshold):
                framed = cv2.copyMakeBorder(mask.view(np.uint8), 1, 1, 1, 1, 0, value=1)
                cv2.floodFill(framed, None, (0, 0), 0)
                wide = cv2.dilate(framed[1:-1, 1:-1], np.ones((7, 7), np.uint8))
                total += wide * np.float32(max(cv2.countNonZero(wide), 1) ** -0.5)
    return total


def _signature(image: np.ndarray) -> np.ndarray:
    return sum(cv2.idct(np.sign(cv2.dct(channel))) ** 2 for channel in cv2.split(_lab(image)))


def suite_feature_maps() -> Iterator[Row]:
    """The other features of a photograph on one thread, against the same steps in OpenCV and NumPy,
    and PCA (16 axes of its SIFT descriptors) against scikit-learn. r correlates the results."""
    from sklearn.decomposition import PCA

    cv2.setNumThreads(1)
    bank = OpenCvGabor(features.gabor_kernels())

    def row(name: str, size: tuple[int, int], ours: Callable, peer: Callable) -> Row:
        with threadpool_limits(1):
            timing = race(ours, peer).columns()
        r = np.corrcoef(ours().ravel(), peer().ravel())[0, 1]
        return {"Feature": name, "Image": "{}×{}".format(*size), **timing, "r": f"{r:.3f}"}

    for feature, peer, sizes in (
        (features.color_rarity, _color_rarity, SIZES[:2]),
        (features.gabor_rarity, partial(_gabor_rarity, bank), SIZES[:2]),
        (features.surroundedness, _surroundedness, SIZES[:2]),
        (features.to_lab, _lab, SIZES[:2]),
        (features.image_signature, _signature, [(64, 48)]),
    ):
        for size in sizes:
            image = photograph(size)
            if feature is features.gabor_rarity:
                image = features.to_gray(image)
            ours = partial(feature, image, threads=1)
            yield row(f"`{feature.__name__}`", size, ours, partial(peer, image))
    for size in SIZES[:2]:
        samples = features.dense_sift(photograph(size)).reshape(-1, 128)
        yield row(
            "`PCA.fit` and `transform`",
            size,
            lambda x=samples: features.PCA.fit(x, 16, threads=1).transform(x, threads=1),
            lambda x=samples: PCA(16).fit_transform(x),
        )
