"""Guo and Chen's model: a joint dictionary of image features and fixations."""

import functools
from collections.abc import Callable, Mapping
from typing import Any, Self, Unpack
lazy from concurrent.futures import Executor

from sparsal import _core
from sparsal.models.base import Model
from sparsal.models.kinds import split_features
from sparsal.models.shipped import PRESET_OPTIONS
lazy from sparsal._base.progress import Progress
lazy from sparsal.models.options import DictionaryOptions
lazy from sparsal.models.training import DatasetLike, Job, fixated_items, train_all


class DictionarySaliency(Model):
    """Saliency learnt from fixations: `model = DictionarySaliency().fit(dataset)`.

    With no options it has the settings of the shipped `dictionary`; `.options` shows them.

    Options:
        grid: Cells along the image's long side. Each cell is coded once.
        sizing: "long_side"; or "area", for the cells of a 4:3 image at any aspect, with a long
            strip seen through overlapping windows.
        features: A list. Each is a kind's name; a function from float32 (H, W, 3) RGB in [0, 1] to
            a (rows, cols) or (rows, cols, dim) grid; or a dictionary with either as "kind" and any
            of options, cell, per_image, context, components, scaling, weight and weights.
        atoms: The dictionary's size. 0 leaves it out, for ridge regression on the features.
        l1, l2, positive: The elastic net's penalties, and whether codes are non-negative.
        beta: The weight of the fixation value in the joint dictionary; 0 trains separately.
        readout: "joint" (the paper's fixation row), "ridge" (refitted on the codes), "tuned"
            (then the atoms and the row descend the logistic loss together), or "likelihood"
            (as "tuned", but the score is a log density ratio, so that its scale counts).
        blur, fixation_blur: Deviations for the map and for fixations, as shares of the long side.
        target: The fixation "density", or "debiased": with the centre bias removed.
        samples: Cells drawn from all images together. It bounds the memory of training.
        mirror: Draw half of them from mirrored images.
        iterations: Batches of online dictionary learning.
        ridge: The penalty of the ridge readout.
        tuning_steps, steps_per_image: The tuned readout takes the fewer steps of these two limits.
        atom_rate, readout_rate, atom_decay: Of its optimiser.
        seed: For every random draw.
    """

    _native: _core.dictionary.DictionarySaliency

    def __init__(self, **options: Unpack[DictionaryOptions]) -> None:
        given: dict[str, Any] = dict(options)
        if "features" in given:
            given["features"], self._kinds = split_features(given["features"])
        self._native = _core.dictionary.DictionarySaliency(given, self._kinds.makers())

    @classmethod
    def mobile(cls, **options: Unpack[DictionaryOptions]) -> Self:
        """For training on the frozen network of `mobile`, with any setting changed."""
        return cls._from_preset("mobile", **options)

    @classmethod
    def paper(cls, **options: Unpack[DictionaryOptions]) -> Self:
        """The paper's settings, those of `dictionary-paper`, with any of them changed."""
        return cls._from_preset("dictionary-paper", **options)

    @classmethod
    def deep(cls, **options: Unpack[DictionaryOptions]) -> Self:
        """For training on DINOv2's tokens, with any setting changed. Needs the `deep` extra."""
        return cls._from_preset("deep", **options)

    @classmethod
    def _from_preset(cls, name: str, /, **options: Any) -> Self:
        return cls(**PRESET_OPTIONS[name] | options)

    @property
    def options(self) -> dict[str, Any]:
        """Every option's value, as the constructor takes them."""
        options = self._native.options()
        for spec in options["features"]:
            spec["kind"] = self._kinds.functions.get(spec["kind"], spec["kind"])
        return options

    @property
    def weights(self) -> dict[str, Any] | None:
        """If trained: atoms (atoms, dim), readout (1, atoms), bias, prior and projections."""
        return self._native.weights()

    def fit(
        self,
        dataset: DatasetLike,
        *,
        threads: int | None = None,
        executor: Executor | None = None,
        progress: Progress = None,
    ) -> Self:
        """Train on a data set, and return the trained, calibrated model. This one is unchanged.

        Args:
            dataset: A data set, some of its items, or what `sparsal.datasets.load` takes.
            threads: Cores to use. The result has the same bits for any number.
            executor: Extracts the features in place of threads, on processes or a cluster.
            progress: True for bars on a terminal, or a function of (done, total) in each stage.
        """
        items = fixated_items(dataset)
        (trained,) = train_all([self], items, Job(threads, executor, progress))
        return trained.calibrated(items, threads=threads, executor=executor, progress=progress)

    def with_weights(self, weights: Mapping[str, Any]) -> Self:
        """A copy with weights that were learnt elsewhere, in the form of `.weights`.

        It has no density until it is `calibrated`.
        """
        return self._wrap(self._native.with_weights(dict(weights)), self._kinds)


# From the name of each shipped model that can be trained to an untrained model.
PRESETS: dict[str, Callable[..., DictionarySaliency]] = {
    name: functools.partial(DictionarySaliency._from_preset, name) for name in PRESET_OPTIONS
}
