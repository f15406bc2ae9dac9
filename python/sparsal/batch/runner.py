"""Running a job on every image: what is skipped, what fails alone and what stops it all."""

import errno
import hashlib
import itertools
from collections.abc import Iterable
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple, Self
lazy from concurrent.futures import Executor

from sparsal._base.executors import ordered_map, thread_count
from sparsal._base.outputs import is_ours, refuse_foreign
from sparsal._base.progress import Progress, reporting
from sparsal._base.runtime import __version__
from sparsal._base.types import PathLike
from sparsal.batch.inputs import Source, find_images
from sparsal.batch.outputs import Job, as_named, claim_targets, is_output, named_file, target_paths
from sparsal.batch.stamps import has_stamp, make_stamp
from sparsal.images.files import ImageError, open_image

# After one of these, every later image would fail too.
_FATAL = (errno.ENOSPC, errno.EDQUOT, errno.EROFS)
# On an executor, a task holds up to this many images, once there are enough tasks to share out.
_LARGEST_TASK = 32
_ENOUGH_TASKS = 128


class Outcome(NamedTuple):
    """What became of one image. `error` names the file and the cause."""

    path: str
    status: Literal["written", "skipped", "failed"]
    error: str = ""


@dataclass
class Report:
    """Counts of images: found, written, and skipped as up to date; and each failure's message."""

    total: int = 0
    written: int = 0
    skipped: int = 0
    failed: dict[str, str] = field(default_factory=dict)

    def add(self, outcome: Outcome) -> None:
        self.written += outcome.status == "written"
        self.skipped += outcome.status == "skipped"
        if outcome.status == "failed":
            self.failed[outcome.path] = outcome.error


class _Count(int):
    """A count for `progress`, which also has the attributes of an `Outcome` or of the `Report`."""

    _details: Outcome | Report

    def __new__(cls, count: int, details: Outcome | Report) -> Self:
        self = super().__new__(cls, count)
        self._details = details
        return self

    def __getattr__(self, name: str) -> Any:
        return getattr(self._details, name)

    def __reduce__(self) -> tuple[type[Self], tuple[int, Outcome | Report]]:
        return type(self), (int(self), self._details)


@dataclass(frozen=True)
class _Worker:
    job: Job
    settings: bytes
    origin: Path  # The caller's working folder; a cluster's workers have their own.
    output: Path
    force: bool
    overwrite: bool
    threads: int

    def __call__(self, sources: list[Source]) -> list[Outcome]:
        return [self._process(source) for source in sources]

    def _process(self, source: Source) -> Outcome:
        image = self.origin / source.path
        targets = [self.origin / path for path in target_paths(self.job, self.output, source)]
        stamp = None
        try:
            with open_image(image):  # Refuses what is too large before it is all read.
                stamp = make_stamp(self.job.kind, self.settings, image)
            if not self.force and all(has_stamp(target, stamp) for target in targets):
                return Outcome(source.path, "skipped")
            for target in () if self.overwrite else targets:
                refuse_foreign(target)  # It may have appeared since the job began.
            self.job.write(image, targets, stamp, self.threads)
        except (OSError, ValueError, MemoryError) as error:
            if isinstance(error, OSError) and error.errno in _FATAL:
                raise
            if stamp or isinstance(error, ImageError):
                self._remove_stale(targets, stamp)
            return failure(source.path, self.origin, error)
        return Outcome(source.path, "written")

    def _remove_stale(self, targets: list[Path], stamp: str | None) -> None:
        """An output of another model, or of the image as it was, must not pass for this run's."""
        for target in targets:
            if is_ours(target) and not (stamp and has_stamp(target, stamp)):
                with suppress(OSError):
                    target.unlink()


def failure(path: str, origin: Path, error: Exception) -> Outcome:
    """With the path as it was given, relative to `origin`."""
    return Outcome(path, "failed", f"{path}: {_cause(error, origin / path)}")


def _cause(error: Exception, image: Path) -> str:
    if isinstance(error, MemoryError):
        return "not enough memory; fewer threads need less"
    if isinstance(error, OSError) and error.strerror:
        elsewhere = error.filename not in (None, str(image))
        return f"cannot write {error.filename}: {error.strerror}" if elsewhere else error.strerror
    return str(error).removeprefix(f"{image}: ")


def run_job(
    job: Job,
    inputs: PathLike | Iterable[PathLike],
    output: PathLike,
    *,
    force: bool,
    overwrite: bool,
    executor: Executor | None,
    threads: int | None,
    progress: Progress,
) -> Report:
    """Plan the outputs, refuse a plan that would lose a file, and then work through the images."""
    folder, cores = Path(output), thread_count(threads)
    unreadable: list[OSError] = []
    sources = find_images(
        inputs,
        output=folder,
        leave_out=is_output,
        output_suffix=lambda path: job.suffixes(path)[0],
        on_error=unreadable.append,
    )
    if named_file(folder):
        folder, sources = folder.parent, [as_named(job, folder, sources)]
    claim_targets(job, folder, sources, overwrite)
    report = Report(total=len(sources) + len(unreadable))
    failures = [Outcome(e.filename, "failed", f"{e.filename}: {e.strerror}") for e in unreadable]
    # Whole images share out best; a model gets several threads only when the images are too few.
    each = max(1, cores // len(sources)) if executor is None else 1
    at_once = min(cores, len(sources))
    size = 1 if executor is None else min(max(1, len(sources) // _ENOUGH_TASKS), _LARGEST_TASK)
    settings = hashlib.sha256(__version__.encode() + job.settings()).digest()
    worker = _Worker(job, settings, Path.cwd(), folder, force, overwrite, each)
    tasks = (sources[start : start + size] for start in range(0, len(sources), size))
    with (
        reporting(progress) as advance,
        closing(ordered_map(worker, tasks, executor, threads=at_once)) as results,
    ):
        outcomes = itertools.chain(failures, itertools.chain.from_iterable(results))
        for done, outcome in enumerate(outcomes, 1):
            report.add(outcome)
            advance(_Count(done, outcome), _Count(report.total, report))
    return report
