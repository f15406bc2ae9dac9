"""Where people look in video."""

from functools import cached_property
from typing import Any, Literal, Self, Unpack

from sparsal import _core
from sparsal._base.types import ImageLike, Map, PathLike
from sparsal.images import as_pixels
from sparsal.models.base import Model
from sparsal.models.finding import find_model
from sparsal.models.prediction import Prediction
lazy from sparsal.models.options import SurroundOptions


class SurroundVideoOptions(SurroundOptions, total=False):
    """See `VideoSaliency`."""

    mode: Literal["separate", "joint"]
    frames: int
    frame_step: int
    temporal_scale: int
    temporal_radius: int
    camera_motion: int
    temporal_weight: float
    smoothing: float


class VideoOptions(SurroundVideoOptions, total=False):
    """See `VideoSaliency`."""

    still_rate: float
    memory: float
    motion_weight: float


class VideoSaliency(Model):
    """A stream: push each frame in turn, and get its map. Its memory does not grow.

    It adds motion and memory to `model`, any model of still images or its name or file. A saved or
    copied stream starts afresh. `.options` shows the values in use.

    Options:
        still_rate: How many times a second `model` runs. In between, its map moves with the
            picture.
        memory: The seconds in which an earlier map of `model` fades to 1/e.
        motion_weight: Scales the weights of motion; 0 leaves the map of `model` alone.

    Any option of `SurroundSaliency`, or any of these, chooses Li et al.'s model instead. It needs
    no training, and counts frames rather than seconds.

    Options:
        mode: "separate" adds a temporal term to the still-image map, follows the camera, ignores
            repeated frames and starts afresh at a cut. "joint" is the paper's single code.
        frames, frame_step: How many frames a code uses, the current one too, and how far apart.
        temporal_scale: The long side at which "separate" compares frames.
        temporal_radius: How far, in pixels there, its atoms lie from the patch.
        camera_motion: The fastest motion that it follows, in those pixels a frame.
        temporal_weight: The deviation of its temporal term, as a multiple of the spatial one's.
        smoothing: The share of its last map that stays in the next.
    """

    _native: _core.video.LearntVideo | _core.video.SurroundVideo

    def __init__(
        self, model: Model | PathLike | None = None, **options: Unpack[VideoOptions]
    ) -> None:
        if model is None and options.keys() & SurroundVideoOptions.__optional_keys__:
            self._native = _core.video.SurroundVideo(options)
            return
        if not isinstance(model, Model):
            still, self._kinds = find_model("default" if model is None else model)
        elif hasattr(model, "_native"):
            still, self._kinds = model._native, model._kinds
        else:
            raise TypeError(f"model must be one of sparsal's, not a {type(model).__name__}")
        self._native = _core.video.LearntVideo(still, options)

    @classmethod
    def paper(cls, **options: Unpack[SurroundVideoOptions]) -> Self:
        """The model `video-paper`: five frames and the count of nonzeros, with any changes."""
        settings: Any = _core.video.SurroundVideo.paper_options() | options
        return cls(**settings)

    @property
    def options(self) -> dict[str, Any]:
        """Every option's value."""
        return self._native.options()

    def push(
        self, frame: ImageLike, *, time: float | None = None, threads: int | None = None
    ) -> Map:
        """The map of the next frame (a path, PIL image or RGB array): float32 (H, W) in [0, 1].

        `time` is when it is shown, in seconds; by default 1/25 s after the last. It must not fall.
        """
        return self._stream.push(as_pixels(frame), time, threads).map(threads)

    def advance(
        self, frame: ImageLike, *, time: float | None = None, threads: int | None = None
    ) -> bool:
        """`push`, without making a map. Returns whether the frame starts a shot, as after a cut."""
        return self._stream.advance(as_pixels(frame), time, threads)

    def prediction(
        self, image: ImageLike | None = None, *, threads: int | None = None
    ) -> Prediction:
        """The last frame's prediction; or an image's by itself, which leaves the stream alone."""
        if image is None:
            return Prediction(self._stream.prediction(), threads)
        return super().prediction(image, threads=threads)

    def density(self, image: ImageLike | None = None, *, threads: int | None = None) -> Map:
        """The last frame's probability of fixation, or an image's: float32 (H, W), summing to 1."""
        return self.prediction(image, threads=threads).density()

    def reset(self) -> None:
        """Forget all earlier frames, and their times."""
        vars(self).pop("_stream", None)

    @cached_property
    def _stream(self) -> _core.video.Stream:
        return _core.video.Stream(self._native)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in super().__getstate__().items() if name != "_stream"}


def new_stream(model: Model) -> VideoSaliency:
    """A stream of the caller's own for a video model, or around a model of still images."""
    if isinstance(model, VideoSaliency):
        return model._wrap(model._native, model._kinds)
    return VideoSaliency(model)
