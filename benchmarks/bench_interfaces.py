"""The same work through C++, Python and the command line; the wheel's size; import time."""

import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

import sparsal
from benchmarks.bench_video_files import panning_clip
from benchmarks.harness import Row, data_folder, duration, race, seconds
from sparsal import features
from sparsal.datasets import Dataset, Item
from sparsal.video import open_video

ROOT = Path(__file__).parent.parent
MODELS = ("mobile", "quick", "surround", "surround-paper", "dictionary", "dictionary-paper")
L1 = 0.1


def run(*command: object) -> bytes:
    return subprocess.run(list(map(str, command)), stdout=subprocess.PIPE, check=True).stdout


def timing_program() -> Path:
    build = ROOT / "build" / "timing"
    run("cmake", "-S", ROOT, "-B", build, "-DSPARSAL_BENCHMARKS=ON", "-DCMAKE_BUILD_TYPE=Release")
    run("cmake", "--build", build, "--parallel", sparsal.build_info()["threads"])
    return build / "sparsal_timing"


def write_inputs(folder: Path, **arrays: np.ndarray) -> None:
    for name, array in arrays.items():
        rows = array.reshape(len(array), -1)
        (folder / name).write_bytes(np.array(rows.shape, np.int64).tobytes() + rows.tobytes())


def unit_patches(gray: np.ndarray, count: int) -> np.ndarray:
    windows = np.lib.stride_tricks.sliding_window_view(gray, (8, 8))[::4, ::4].reshape(-1, 64)
    textured = windows[windows.std(axis=1) > 0.01]
    patches = np.random.default_rng(0).permutation(textured)[:count]
    patches -= patches.mean(axis=1, keepdims=True)
    return patches / np.linalg.norm(patches, axis=1, keepdims=True)


@dataclass(frozen=True)
class Timer:
    """Runs an operation through each interface, on inputs in `folder`."""

    program: Path
    folder: Path

    def row(self, title: str, name: str, call: Callable, command: tuple = (), per: int = 1) -> Row:
        shell = partial(run, sys.executable, "-m", "sparsal", *command, "--threads", 1)
        timers = {
            "C++": lambda: float(run(self.program, self.folder, name)),
            "Python": lambda: seconds(call, at_least=0.1),
        } | ({"Command line": lambda: seconds(shell) / per} if command else {})
        call()
        rounds = [{key: timer() for key, timer in timers.items()} for _ in range(3)]
        times = {key: duration(statistics.median(r[key] for r in rounds)) for key in timers}
        return {"Operation": title} | times


def map_rows(timer: Timer, item: Item) -> Iterator[Row]:
    rgb, folder = item.image, timer.folder
    write_inputs(folder, rgb=rgb)
    copies = [shutil.copy(item.path, folder / f"{n}.jpg") for n in range(40)]
    for name in MODELS:
        predict = partial(sparsal.load_model(name).predict, rgb, threads=1)
        images = copies[: 4 if name == "surround-paper" else None]
        command = ("map", *images, "-o", folder / "out", "--model", name, "--force")
        yield timer.row(f"A map by `{name}`", name, predict, command, len(images))


def crop_rows(timer: Timer, item: Item) -> Iterator[Row]:
    for name, title, size in (
        ("thumbnail", "160×120", (160, 120)),
        ("huge", "100 megapixels", (12240, 8170)),
    ):
        picture, path = Image.fromarray(item.image).resize(size), timer.folder / f"{name}.jpg"
        picture.save(path)
        write_inputs(timer.folder, **{name: (pixels := np.asarray(picture))})
        crop = partial(sparsal.crop, pixels, 9 / 16, threads=1)
        yield timer.row(f"A box in {title}", name, crop, ("crop", path, "--aspect=9:16", "--json"))


def video_rows(timer: Timer) -> Iterator[Row]:
    panning_clip(clip := timer.folder / "clip.mp4", 640, 360, 150)
    with open_video(clip) as opened:
        frames = [frame.pixels for frame in opened]
    write_inputs(timer.folder, frames=np.concatenate(frames))
    stream = sparsal.VideoSaliency()

    def push_all() -> None:
        stream.reset()
        for index, frame in enumerate(frames):
            stream.push(frame, time=index / 30, threads=1)

    command = ("video", clip, "--map", "-o", timer.folder / "map.mp4")
    yield timer.row("Maps of five seconds at 640×360", "video", push_all, command)
    plan = partial(sparsal.reframe, clip, 9 / 16, threads=1)
    command = ("reframe", clip, "--aspect=9:16", "--json")
    yield timer.row("Their reframing's boxes", "reframe", plan, command)


def coding_rows(timer: Timer, gray: np.ndarray) -> Iterator[Row]:
    atoms, signals = np.split(unit_patches(gray, 256 + 5000), [256])
    known = np.random.default_rng(0).random(signals.shape) < 0.5
    write_inputs(timer.folder, atoms=atoms, signals=signals, known=known, l1=np.array([L1]))
    lasso = partial(sparsal.lasso, signals, atoms, L1, threads=1)
    yield timer.row(f"Lasso of {len(signals):,} 8×8 patches on 256 atoms", "lasso", lasso)
    yield timer.row("The same, with half masked", "mask", partial(lasso, mask=known))
    omp = partial(sparsal.omp, signals, atoms, max_nonzeros=8, threads=1)
    yield timer.row("`omp` of those, with 8 atoms", "omp", omp)
    path = partial(sparsal.lasso_path, signals[0], atoms, l1=0.001)
    yield timer.row("`lasso_path` of one", "path", path)


def sauc_row(timer: Timer, dataset: Dataset) -> Row:
    maps = [sparsal.predict(item.image, "surround") for item in dataset]
    (saved := timer.folder / "maps").mkdir()
    for index, (item, values) in enumerate(zip(dataset, maps, strict=True)):
        write_inputs(timer.folder, **{f"map{index}": values, f"fixations{index}": item.fixations})
        np.save(saved / f"{item.name}.npy", values)
    evaluate = partial(sparsal.evaluate, maps, dataset, threads=1)
    command = ("evaluate", data_folder() / "toronto", "--model", saved, "--no-baselines")
    return timer.row("sAUC of Toronto's 120 maps", "sauc", evaluate, command)


def suite_interfaces() -> Iterator[Row]:
    """One thread; the median of three rounds, in turn. The image is Toronto's first (681×511). C++
    and Python get pixels in memory, but Python's `reframe` decodes its file. The commands run as
    new processes and include start-up and files: `sparsal map` is the time an image for 40 copies
    of the JPEG (4 for `surround-paper`), written as PNG, and `sparsal evaluate` reads `.npy` maps.
    """
    dataset = sparsal.datasets.load(data_folder() / "toronto")
    gray = (dataset[0].image.mean(axis=2) / 255).astype(np.float32)
    with tempfile.TemporaryDirectory() as folder:
        timer = Timer(timing_program(), Path(folder))
        write_inputs(timer.folder, gray=gray)
        yield from map_rows(timer, dataset[0])
        yield from crop_rows(timer, dataset[0])
        yield from video_rows(timer)
        yield sauc_row(timer, dataset)
        yield from coding_rows(timer, gray)
        yield timer.row("Dense SIFT", "sift", partial(features.dense_sift, gray, threads=1))
        yield timer.row("Gabor bank", "gabor", partial(features.gabor_bank, gray, threads=1))


def suite_import_time() -> Iterator[Row]:
    """A new Python process that runs the statement, against one that runs `import numpy`; the
    median of 15 rounds, in turn."""
    numpy = partial(run, sys.executable, "-c", "import numpy")
    for statement in ("import sparsal", "import sparsal; sparsal.load_model()"):
        times = race(partial(run, sys.executable, "-c", statement), numpy, rounds=15)
        yield {
            "Statement": f"`{statement}`",
            "Time": duration(times.ours),
            "`import numpy`": duration(times.peer),
            "Share of NumPy's": f"{1 / times.ratio:.2f}",
        }


def suite_wheel_size() -> Iterator[Row]:
    """The Linux wheel that `.ci/run wheel` built and auditwheel repaired."""
    wheels = sorted((ROOT / "wheelhouse").glob("*.whl"))
    if not wheels:
        sys.exit("There is no wheel yet: run `.ci/run wheel`.")
    for wheel in wheels:
        yield {"Wheel": f"`{wheel.name}`", "Size": f"{wheel.stat().st_size / 1e6:.1f} MB"}
