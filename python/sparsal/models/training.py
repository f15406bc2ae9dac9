"""The passes over a data set that training and calibration make."""

import functools
import os
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import Executor
from contextlib import closing
from typing import TYPE_CHECKING, TypeAlias, TypeVar

import numpy as np

from sparsal import _core, datasets
from sparsal._executors import ordered_map
from sparsal._types import Map, PathLike
from sparsal.cli._options import progress_bar
from sparsal.datasets import Item

if TYPE_CHECKING:
    from sparsal.models.base import Model
    from sparsal.models.dictionary import DictionarySaliency

DatasetLike: TypeAlias = Iterable[Item] | PathLike
Task = TypeVar("Task")
Result = TypeVar("Result")

_CALIBRATION_IMAGES = 200  # Plenty for a calibration's 24 numbers.
_MAX_SAMPLE_BYTES = 32 << 30


def fixated_items(dataset: DatasetLike) -> list[Item]:
    """The items that have fixations."""
    given = datasets.load(dataset) if isinstance(dataset, str | os.PathLike) else list(dataset)
    if not all(isinstance(item, Item) for item in given):
        raise TypeError("dataset must come from sparsal.datasets.load or .from_arrays")
    items = [item for item in given if len(item.fixations)]
    if not items:
        raise ValueError("the data set has no fixations")
    return items


def train(
    model: "DictionarySaliency",
    items: Sequence[Item],
    threads: int | None,
    executor: Executor | None,
    progress: bool,
) -> _core.dictionary.DictionarySaliency:
    """The core's model trained on the items, not yet calibrated."""
    rows, dims = draw_samples(model, items, threads, executor, progress)
    with progress_bar(total=100, unit="%", label="Learning") as bar:
        bar.disable |= not progress
        return model._native.trained(
            rows, dims, threads, lambda done: bar.update(round(100 * done) - bar.n)
        )


def draw_samples(
    model: "DictionarySaliency",
    items: Sequence[Item],
    threads: int | None,
    executor: Executor | None,
    progress: bool,
) -> tuple[Map, list[int]]:
    """The (samples, features + 1) training rows, shared evenly by the images, and the dims."""
    shares = np.concatenate([item.fixations / item.shape[::-1] for item in items])
    center = _core.dictionary.center_bias(shares)
    total = model.options["samples"]
    ends = [total * i // len(items) for i in range(len(items) + 1)]
    tasks = [(i, item, ends[i + 1] - ends[i]) for i, item in enumerate(items)]
    tasks = [task for task in tasks if task[2]]
    sample = functools.partial(_sample, model, center)
    rows, dims = np.empty((0, 0), np.float32), []
    with closing(_each(sample, tasks, "Features", threads, executor, progress)) as results:
        for (i, item, _), (part, its_dims) in zip(tasks, results, strict=True):
            if not dims:
                rows, dims = _allocate(total, part.shape[1]), its_dims
            if its_dims != dims:
                raise ValueError(
                    f"the features of {item.name} have {its_dims} dimensions, not {dims}"
                )
            rows[ends[i] : ends[i + 1]] = part
    return rows, dims


def calibration_samples(
    model: "Model",
    dataset: DatasetLike,
    threads: int | None,
    executor: Executor | None,
    progress: bool,
) -> list[tuple[Map, Map]]:
    """Small maps and fixation counts, of images spread evenly over the data set."""
    items = fixated_items(dataset)
    items = items[:: -(-len(items) // _CALIBRATION_IMAGES)]
    sample = functools.partial(_calibration_sample, model)
    return list(_each(sample, items, "Calibrating", threads, executor, progress))


def _allocate(samples: int, dim: int) -> Map:
    if 4 * samples * dim > _MAX_SAMPLE_BYTES:
        raise ValueError(
            f"{samples} samples of {dim} numbers need {4 * samples * dim >> 30} GiB, and the limit "
            f"is {_MAX_SAMPLE_BYTES >> 30}; lower the option samples"
        )
    return np.empty((samples, dim), np.float32)


def _each(
    function: Callable[[Task], Result],
    tasks: Sequence[Task],
    label: str,
    threads: int | None,
    executor: Executor | None,
    progress: bool,
) -> Generator[Result, None, None]:
    with closing(ordered_map(function, tasks, executor, threads=threads)) as results:
        yield from progress_bar(results, total=len(tasks), label=label) if progress else results


def _sample(
    model: "DictionarySaliency", center: Map, task: tuple[int, Item, int]
) -> tuple[Map, list[int]]:
    number, item, count = task
    return model._native.sample(item.image, item.fixations, center, count, number, 1)


def _calibration_sample(model: "Model", item: Item) -> tuple[Map, Map]:
    return model._native.calibration_sample(item.image, item.fixations, 1)
