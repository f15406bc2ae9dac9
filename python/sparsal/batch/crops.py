"""Crops of many images: written as pictures, or listed as boxes."""

import functools
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar
lazy from concurrent.futures import Executor

from sparsal._base.executors import ordered_map, thread_count
from sparsal._base.progress import Progress
from sparsal._base.types import PathLike
from sparsal.batch.inputs import find_images
from sparsal.batch.outputs import is_output, named_file
from sparsal.batch.runner import Report, failure, run_job
from sparsal.batch.shapes import Aspects, Shape, Sizes, shapes_of
from sparsal.batch.stamps import fingerprint
from sparsal.images.cutting import FORMATS, decode_enough_for, write_crops
from sparsal.images.files import naming, open_image
from sparsal.images.reading import as_pixels
from sparsal.models.base import Model
from sparsal.models.crops import crop_each
from sparsal.models.loading import load_model
from sparsal.models.wishes import Keep, check_zoom, weighted_boxes


@dataclass(frozen=True)
class _CropJob:
    kind: ClassVar[str] = "crop"
    model: Model
    shapes: tuple[Shape, ...]
    keep: Sequence[Sequence[float]]
    zoom: float
    suffix: str | None  # In place of each image's own.

    def settings(self) -> bytes:
        return repr((self.shapes, self.keep, self.zoom)).encode() + fingerprint(self.model)

    def suffixes(self, image: str) -> tuple[str, ...]:
        suffix = self.suffix or Path(image).suffix
        suffix = suffix if suffix.lower() in FORMATS else ".png"
        if len(self.shapes) == 1:
            return (suffix,)
        return tuple(f".{shape.name}{suffix}" for shape in self.shapes)

    def write(self, image: Path, targets: list[Path], stamp: str, threads: int) -> None:
        sizes = [shape.size for shape in self.shapes if shape.size]
        aspects = [shape.aspect for shape in self.shapes]
        with open_image(image) as picture:
            with naming(image):
                if len(sizes) == len(self.shapes) and not self.keep:
                    decode_enough_for(picture, sizes, self.zoom)
                picture.load()
                pixels = as_pixels(picture)
            boxes = crop_each(pixels, aspects, self.model, self.keep, self.zoom, threads)
            del pixels
            cuts = zip(targets, boxes, [shape.size for shape in self.shapes], strict=True)
            write_crops(image, picture, cuts, stamp)


def crop_images(
    inputs: PathLike | Iterable[PathLike],
    output: PathLike,
    aspect: Aspects = None,
    model: Model | PathLike = "default",
    *,
    size: Sizes = None,
    keep: Keep = (),
    zoom: float = 1,
    format: str | None = None,
    force: bool = False,
    overwrite: bool = False,
    executor: Executor | None = None,
    threads: int | None = None,
    progress: Progress = None,
) -> Report:
    """Write each image's `sparsal.crop` under its own name in `output`, upright, with its profile.

    `aspect` is width / height. `size` is the (width, height) to scale each crop to, and implies the
    aspect. Either may be a list: the crops then share one prediction, and have names such as
    `photo.9x16.jpg`. `format` is "jpg", "png", "webp", "avif" or "tif"; or the image's own.
    `keep` and `zoom` are as for `sparsal.crop`. Folders, reruns, failures and the other arguments
    are as for `map_images`.
    """
    if not (shapes := shapes_of(aspect, size)):
        raise ValueError("a crop needs an aspect or a size")
    if len(shapes) > 1 and named_file(output):
        raise ValueError(
            f"{output} names one file, but there are {len(shapes)} crops; name a folder"
        )
    if format and f".{format.lower()}" not in FORMATS:
        raise ValueError(f"format must be jpg, png, webp, avif or tif, not {format!r}")
    suffix = f".{format.lower()}" if format else named_file(output)
    job = _CropJob(load_model(model), shapes, _listed(keep), check_zoom(zoom), suffix)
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


def list_crops(
    inputs: PathLike | Iterable[PathLike],
    aspect: Aspects = None,
    model: Model | PathLike = "default",
    *,
    size: Sizes = None,
    keep: Keep = (),
    zoom: float = 1,
    executor: Executor | None = None,
    threads: int | None = None,
) -> Iterator[dict[str, Any]]:
    """Yield what `crop_images` would cut from each image, in order, and write nothing.

    A record has "image", "width", "height", "focal_point" and "boxes", which maps names such as
    "9x16" to [left, top, right, bottom]. That of a file that failed has "image" and "error".
    """
    job = _CropJob(
        load_model(model), shapes_of(aspect, size), _listed(keep), check_zoom(zoom), None
    )
    unreadable: list[OSError] = []
    paths = [s.path for s in find_images(inputs, leave_out=is_output, on_error=unreadable.append)]
    for error in unreadable:
        yield {"image": error.filename, "error": f"{error.filename}: {error.strerror}"}
    each = max(1, thread_count(threads) // len(paths)) if executor is None else 1
    describe = functools.partial(_describe, job, Path.cwd(), each)
    yield from ordered_map(describe, paths, executor, threads=threads)


def _describe(job: _CropJob, origin: Path, threads: int, path: str) -> dict[str, Any]:
    try:
        prediction = job.model.prediction(origin / path, threads=threads)
        boxes = {
            shape.name: list(prediction.crop(shape.aspect, keep=job.keep, zoom=job.zoom))
            for shape in job.shapes
        }
    except (OSError, ValueError, MemoryError) as error:
        return {"image": path, "error": failure(path, origin, error).error}
    width, height = prediction.size
    point = [round(share, 4) for share in prediction.focal_point()]
    return {"image": path, "width": width, "height": height, "focal_point": point, "boxes": boxes}


def _listed(keep: Keep) -> list[tuple[float, ...]]:
    return [(*box, weight) for box, weight in weighted_boxes(keep)]
