"""Saliency maps of many images."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Literal
lazy from concurrent.futures import Executor

from sparsal._base.progress import Progress
from sparsal._base.types import PathLike
from sparsal.batch.outputs import named_file
from sparsal.batch.runner import Report, run_job
from sparsal.batch.stamps import fingerprint
from sparsal.images import as_pixels
from sparsal.images.overlays import OPACITY
from sparsal.images.writing import write_jpeg, write_npy, write_png
from sparsal.models.base import Model
from sparsal.models.loading import load_model

FORMATS = ("png", "npy")


@dataclass(frozen=True)
class _MapJob:
    kind: ClassVar[str] = "map"
    model: Model
    format: str
    overlay: bool
    density: bool
    opacity: float
    legend: bool

    def settings(self) -> bytes:
        drawing = repr((self.opacity, self.legend)) if self.overlay else ""
        return bytes([self.density]) + drawing.encode() + fingerprint(self.model)

    def suffixes(self, image: str) -> tuple[str, ...]:
        return (f".{self.format}", ".overlay.jpg") if self.overlay else (f".{self.format}",)

    def write(self, image: Path, targets: list[Path], stamp: str, threads: int) -> None:
        pixels = as_pixels(image)
        prediction = self.model.prediction(pixels, threads=threads)
        values = prediction.density() if self.density else prediction.map()
        if self.format == "npy":
            write_npy(targets[0], values, stamp)
        else:
            write_png(targets[0], values, stamp, float(values.max()) if self.density else 1.0)
        if self.overlay:
            drawn = prediction.overlay(pixels, opacity=self.opacity, legend=self.legend)
            write_jpeg(targets[1], drawn, stamp)


def map_images(
    inputs: PathLike | Iterable[PathLike],
    output: PathLike,
    model: Model | PathLike = "default",
    *,
    format: Literal["png", "npy"] | None = None,
    overlay: bool = False,
    opacity: float = OPACITY,
    legend: bool = False,
    density: bool = False,
    force: bool = False,
    overwrite: bool = False,
    executor: Executor | None = None,
    threads: int | None = None,
    progress: Progress = None,
) -> Report:
    """Write the map of each image to `output/<stem>.png`, mirroring folders at any depth.

    For one image, `output` may also be a file's name.
    `format` is "png" (8-bit grey) or "npy" (float32). `overlay` adds `<stem>.overlay.jpg`, the
    density drawn on the image, with the `opacity` and `legend` of `sparsal.overlay`.
    `density` writes the probability of a fixation at each pixel, by default as "npy". Outputs of
    the same image, model and settings are kept, unless `force`. A file that cannot be read is
    listed in the report's `failed`, and the rest go on. A file that sparsal did not write is
    only replaced with `overwrite`, and an input never: `ValueError` names it, before any work.

    The images run on `threads` threads, or on any `executor` whose workers see the same files.
    `progress` is True for a bar, or a function that is called with (done, total) after each image,
    in order. `done` also has the attributes of the image's `Outcome`, and `total` of the `Report`.
    """
    suffix = named_file(output) or (".npy" if density else ".png")
    chosen = format or ("npy" if suffix == ".npy" else "png")
    if chosen not in FORMATS:
        raise ValueError(f"format must be 'png' or 'npy', not {format!r}")
    if not 0 <= opacity <= 1:
        raise ValueError(f"opacity must be between 0 and 1, not {opacity}")
    job = _MapJob(load_model(model), chosen, overlay or legend, density, opacity, legend)
    return run_job(
        job,
        inputs,
        output,
        force=force,
        overwrite=overwrite,
        executor=executor,
        threads=threads,
        progress=progress,
    )
