"""Seeing a study: what was read, and where people looked."""

from collections import Counter
from pathlib import Path, PurePosixPath
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from sparsal import _core
from sparsal._base.executors import ordered_map
from sparsal._base.outputs import claim
from sparsal._base.progress import Progress, reporting
from sparsal._base.types import Map, PathLike
from sparsal.datasets import Dataset, Item
from sparsal.datasets.folders import folded, listed
from sparsal.images.overlays import OPACITY, overlay
from sparsal.images.writing import write_jpeg, write_npy, write_png
from sparsal.metrics import fixation_density

__all__ = ["describe", "write_heat_maps"]

type HeatMapFormat = Literal["overlay", "png", "npy"]

SUFFIXES = {"overlay": ".heatmap.jpg", "png": ".heatmap.png", "npy": ".heatmap.npy"}


def describe(dataset: Dataset) -> str:
    """What was read and what was dropped, by reason, as lines of text."""
    origin = dataset.origin
    viewed = [item for item in dataset if len(item.fixations)]
    sizes = Counter(f"{item.shape[1]}x{item.shape[0]}" for item in dataset).most_common()
    subjects = {str(who) for item in viewed if item.subjects is not None for who in item.subjects}
    durations = np.concatenate([[], *(i.durations for i in viewed if i.durations is not None)])
    counts = [len(item.fixations) for item in viewed]
    facts = {
        "Read": f"{origin.kind}: {listed([path.name for path in origin.files], 3)}".strip(": "),
        "Passed over": listed([path.name for path in origin.passed_over]),
        "Coordinates": origin.coordinates,
        "Images": f"{len(dataset):,}: {listed([f'{n:,} of {size}' for size, n in sizes], 3)}",
        "Not viewed": listed(
            [item.name for item in dataset if not len(item.fixations) + item.dropped]
        ),
        "No file": listed(origin.absent),
        "Subjects": f"{len(subjects):,}: {listed(sorted(subjects))}" if subjects else "not named",
        "Fixations": f"{sum(counts):,}"
        + (f"; {min(counts):,} to {max(counts):,} on an image" if counts else ""),
        "Durations": _describe_durations(durations),
        "Dropped": "\n".join(f"{n:,} {why}" for why, n in dataset.dropped_by_reason.items())
        or "none",
    }
    lines = (
        f"{title:13}{text}".replace("\n", "\n" + 13 * " ") for title, text in facts.items() if text
    )
    return "\n".join([dataset.name, *lines])


def _describe_durations(durations: NDArray[np.float64]) -> str:
    if not np.any(durations > 0):
        return ""
    unknown = np.count_nonzero(np.isnan(durations))
    return f"median {np.nanmedian(durations):.0f} ms" + (
        f"; {unknown:,} unknown" if unknown else ""
    )


def write_heat_maps(
    dataset: Dataset,
    output: PathLike,
    *,
    format: HeatMapFormat = "overlay",
    by_duration: bool = False,
    opacity: float = OPACITY,
    legend: bool = False,
    overwrite: bool = False,
    threads: int | None = None,
    progress: Progress = None,
) -> list[Path]:
    """Write where people looked, for each image with fixations, as `output/<stem>.heatmap.jpg`.

    Args:
        dataset: Its `sigma` is the blur.
        output: The folder to write to.
        format: "overlay" draws on the image. "png" is grey, and "npy" is the density itself.
        by_duration: Weight each fixation by its duration.
        opacity: As in `sparsal.overlay`.
        legend: Likewise.
        overwrite: Also replace files that sparsal did not write.
        threads: Images drawn at once.
        progress: True for a bar on a terminal, or a function of (done, total) images.
    """
    if format not in SUFFIXES:
        raise ValueError(f"format must be one of {', '.join(SUFFIXES)}, not {format!r}")
    items = [item for item in dataset if len(item.fixations)]
    for item in items if by_duration else ():
        if item.durations is not None and 0 < np.sum(item.durations >= 0) < len(item.durations):
            raise ValueError(f"some fixations of {item.name} have no number for their duration")
        if item.durations is None or not np.any(item.durations > 0):
            raise ValueError(
                f"the fixations of {item.name} lack durations; name their column with "
                'columns={"duration": "NAME"} or --column duration=NAME'
            )
    paths = [Path(output, name + SUFFIXES[format]) for name in _distinct_stems(items)]
    claim(paths, inputs=dataset.input_files(), overwrite=overwrite)

    def write(task: tuple[Item, Path]) -> None:
        item, path = task
        density = _observed(item, dataset.sigma, by_duration)
        if format == "npy":
            write_npy(path, density)
        elif format == "png":
            write_png(path, density, white=float(density.max()))
        else:
            write_jpeg(
                path, overlay(item.image, density, opacity=opacity, legend=legend, threads=1)
            )

    with reporting(progress, "Drawing") as advance:
        tasks = zip(items, paths, strict=True)
        for done, _ in enumerate(ordered_map(write, tasks, threads=threads), 1):
            advance(done, len(items))
    return paths


def _distinct_stems(items: list[Item]) -> list[str]:
    """a.jpg and a.png keep their suffixes, and items of one name are numbered."""
    stems = [PurePosixPath(item.name).with_suffix("").as_posix() for item in items]
    for longer in ([item.name for item in items], [f"{i.name}-{n}" for n, i in enumerate(items)]):
        uses = Counter(map(folded, stems))
        stems = [s if uses[folded(s)] == 1 else o for s, o in zip(stems, longer, strict=True)]
    return stems


def _observed(item: Item, sigma: float, by_duration: bool) -> Map:
    if not by_duration or item.durations is None:
        return fixation_density(item.fixations, item.shape, sigma, threads=1)
    shares = np.zeros(item.shape, np.float32)
    x, y = item.fixations.astype(np.intp).T
    np.add.at(shares, (y, x), item.durations / item.durations.sum())
    return _core.metrics.blur(shares, sigma, 1)
