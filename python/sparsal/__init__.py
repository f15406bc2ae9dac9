"""Predicts where people look in images and video, by fast sparse coding."""

import importlib
from typing import TYPE_CHECKING, Any

from sparsal._openmp import load_core as _load_core

_load_core()

from sparsal import _core  # noqa: E402

if TYPE_CHECKING:
    from sparsal import datasets as datasets
    from sparsal import features as features
    from sparsal import images as images
    from sparsal import metrics as metrics
    from sparsal import reproduction as reproduction
    from sparsal.batch import crop_images as crop_images
    from sparsal.batch import map_images as map_images
    from sparsal.coding import Coder as Coder
    from sparsal.coding import lasso as lasso
    from sparsal.cropping import crop as crop
    from sparsal.evaluation import evaluate as evaluate
    from sparsal.learning import DictionaryLearner as DictionaryLearner
    from sparsal.learning import learn_dictionary as learn_dictionary
    from sparsal.models.base import Model as Model
    from sparsal.models.dictionary import DictionarySaliency as DictionarySaliency
    from sparsal.models.loading import load_model as load_model
    from sparsal.models.loading import predict as predict
    from sparsal.models.surround import SurroundSaliency as SurroundSaliency
    from sparsal.models.video import VideoSaliency as VideoSaliency
    from sparsal.objects import proto_objects as proto_objects
    from sparsal.overlays import overlay as overlay
    from sparsal.video import map_video as map_video

# Everything is imported on first use, which keeps `import sparsal` quick.
_SUBMODULES = ("datasets", "features", "images", "metrics", "reproduction")
_HOMES = {
    "Coder": "coding",
    "DictionaryLearner": "learning",
    "DictionarySaliency": "models.dictionary",
    "Model": "models.base",
    "SurroundSaliency": "models.surround",
    "VideoSaliency": "models.video",
    "crop": "cropping",
    "crop_images": "batch",
    "evaluate": "evaluation",
    "lasso": "coding",
    "learn_dictionary": "learning",
    "load_model": "models.loading",
    "map_images": "batch",
    "map_video": "video",
    "overlay": "overlays",
    "predict": "models.loading",
    "proto_objects": "objects",
}


def build_info() -> dict[str, Any]:
    """The version, the instruction set in use ("simd"), the compiler and the default threads."""
    return _core.build_info()


__version__: str = build_info()["version"]


def __dir__() -> list[str]:
    return sorted([*_SUBMODULES, *_HOMES, "build_info"])


if not TYPE_CHECKING:
    __all__ = __dir__()

    def __getattr__(name: str) -> Any:
        if name in _SUBMODULES:
            return importlib.import_module(f"sparsal.{name}")
        if name not in _HOMES:
            raise AttributeError(f"module 'sparsal' has no attribute {name!r}")
        globals()[name] = getattr(importlib.import_module(f"sparsal.{_HOMES[name]}"), name)
        return globals()[name]
