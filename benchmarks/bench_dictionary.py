"""The speed and memory of the dictionary models."""

import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from functools import partial

import cv2
import numpy as np

import sparsal
from benchmarks.harness import Race, Row, duration, on_cores, peak_megabytes, race, seconds
from benchmarks.opencv_peer import OPENCV, opencv_map, shrunk_fine_grained
from benchmarks.unisal_peer import Unisal

SIZES = ((320, 240), (800, 600), (1920, 1080))


def photo(size: tuple[int, int] = (800, 600)) -> np.ndarray:
    return cv2.resize(sparsal.datasets.load("osie")[2].image, size, interpolation=cv2.INTER_AREA)


def suite_model_times() -> Iterator[Row]:
    """One 800×600 map on one thread, from pixels in memory; the median of 9 OSIE images, with the
    models in turn. UNISAL's time is its network's alone, on ONNX Runtime. OpenCV's times leave out
    the blur that their scores include."""
    images = [item.image for item in sparsal.datasets.load("osie")[:9]]
    predictors = {name: partial(opencv_map, name) for name in OPENCV}
    for name in ("surround", "dictionary-paper", "dictionary", "quick", "mobile", "deep"):
        predictors[f"`{name}`"] = partial(sparsal.load_model(name).predict, threads=1)
    with on_cores(1), Unisal() as peer:
        times = [
            [peer.run(pixels)[1], *(seconds(partial(p, pixels), 0.1) for p in predictors.values())]
            for pixels in images
        ]
    for name, median in zip(["UNISAL", *predictors], np.median(times, axis=0), strict=True):
        yield {"Model": name, "Time": duration(median)}


def suite_mobile_speed() -> Iterator[Row]:
    """From pixels to the map by `mobile`, against UNISAL's network alone, on ONNX Runtime at
    256×416; the median of 21 rounds, in turn, on the same cores."""
    model = sparsal.load_model("mobile")
    for size, threads in [*((size, 1) for size in SIZES), ((800, 600), 2)]:
        pixels = photo(size)
        ours = partial(model.predict, pixels, threads=threads)
        with on_cores(threads), Unisal(threads) as peer:
            times = [(seconds(ours, 0.1), peer.run(pixels)[1]) for _ in range(21)]
        yield {"Image": "{}×{}".format(*size), "Threads": threads, **Race.of(times).columns()}


def suite_mobile_costs() -> Iterator[Row]:
    """`mobile` in a new process. Memory is the peak beyond the image and the loaded model."""
    load = "import time, sparsal; load = sparsal.load_model; start = time.perf_counter(); load()"
    command = [sys.executable, "-c", f"{load}; print(time.perf_counter() - start)"]
    loads = [float(subprocess.check_output(command)) for _ in range(7)]
    yield {"Work": "Loading", "Time": duration(statistics.median(loads)), "Memory": ""}
    for label, shape in {
        "800×600": (600, 800),
        "A page, 800×6000": (6000, 800),
        "A panorama, 8000×600": (600, 8000),
    }.items():
        image = f"np.random.default_rng(0).integers(0, 256, {(*shape, 3)}, np.uint8)"
        setup = f"import numpy as np, sparsal; model = sparsal.load_model(); image = {image}"
        before, peak = peak_megabytes(setup, "model.predict(image, threads=1)")
        pixels = np.tile(photo(), (shape[0] // 600, shape[1] // 800, 1))
        times = [seconds(partial(sparsal.predict, pixels, threads=1), 0.1) for _ in range(7)]
        yield {
            "Work": label,
            "Time": duration(statistics.median(times)),
            "Memory": f"{peak - before:.0f} MB",
        }


def suite_dictionary_speed() -> Iterator[Row]:
    """One map by `dictionary` against OpenCV's fine-grained saliency, on one thread. Both shrink
    the image to a long side of 320, and enlarge the map."""
    for size in SIZES:
        pixels = photo(size)
        ours = partial(sparsal.predict, pixels, "dictionary", threads=1)
        peer = partial(shrunk_fine_grained, pixels, 320)
        yield {"Image": "{}×{}".format(*size), **race(ours, peer).columns()}


def suite_dictionary_paper_speed() -> Iterator[Row]:
    """One map by `dictionary-paper` against the same pipeline and weights on VLFeat, OpenCV and
    SPAMS, on one thread. The model uses SIFT's Gaussian window; the last row gives the peer
    VLFeat's faster flat one. r is the correlation of the two maps."""
    from benchmarks.paper_peer import PaperPeer

    cv2.setNumThreads(1)
    for size, window in [*((size, "gaussian") for size in SIZES), ((800, 600), "flat")]:
        pixels = photo(size)
        ours = partial(sparsal.predict, pixels, "dictionary-paper", threads=1)
        peer = partial(PaperPeer(pixels.shape, window), pixels)
        yield {
            "Image": "{}×{}".format(*size),
            "Peer's window": window,
            **race(ours, peer).columns(),
            "r": f"{sparsal.metrics.cc(ours(), peer()):.3f}",
        }


def suite_training_memory() -> Iterator[Row]:
    """Training on MIT1003 with the shipped settings on all cores, from reading the images to the
    calibrated model, in a new process. Memory is the peak of the whole process."""
    for preset, step in [
        ("dictionary-paper", 8),
        ("dictionary-paper", 1),
        ("dictionary", 8),
        ("dictionary", 1),
        ("mobile", 8),
        ("mobile", 1),
    ]:
        setup = (
            "import sparsal\nfrom sparsal.models.dictionary import PRESETS\n"
            f"data = sparsal.datasets.load('mit1003')[::{step}]"
        )
        start = time.perf_counter()
        _, peak = peak_megabytes(setup, f"PRESETS[{preset!r}]().fit(data)")
        yield {
            "Settings": f"`{preset}`",
            "Images": len(range(0, 1003, step)),
            "Time": duration(time.perf_counter() - start),
            "Memory": f"{peak:.0f} MB",
        }
