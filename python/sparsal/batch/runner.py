"""Running a job on every image: what is skipped, what fails alone and what stops it all."""

import errno
import functools
import hashlib
import itertools
import os
from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import ClassVar, Literal, NamedTuple, Protocol

import sparsal
from sparsal._executors import ordered_map, thread_count
from sparsal._files import remove_leftovers
from sparsal._image_files import ImageError, open_image
from sparsal._types import PathLike
from sparsal.batch.inputs import Source, find_images
from sparsal.batch.stamps import has_stamp, make_stamp, mark

# After one of these, every later image would fail too.
_FATAL = (errno.ENOSPC, errno.EDQUOT, errno.EROFS)
# On an executor, a task holds up to this many images, once there are enough tasks to share out.
_LARGEST_TASK = 32
_ENOUGH_TASKS = 128


class Job(Protocol):
    """What to make of each image. It is pickled for processes and clusters."""

    kind: ClassVar[str]

    def settings(self) -> bytes:
        """Everything but the image that decides the outputs."""

    def suffixes(self, image: str) -> tuple[str, ...]:
        """The ending of each output's name."""

    def write(self, image: Path, targets: list[Path], stamp: str, threads: int) -> None:
        """Write each target atomically, with the stamp inside it."""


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


Progress = Callable[[Outcome, Report], None]


@dataclass(frozen=True)
class _Worker:
    job: Job
    settings: bytes
    origin: Path  # The caller's working folder; a cluster's workers have their own.
    output: Path
    force: bool
    threads: int

    def __call__(self, sources: list[Source]) -> list[Outcome]:
        return [self._process(source) for source in sources]

    def _process(self, source: Source) -> Outcome:
        image = self.origin / source.path
        targets = [self.origin / path for path in _targets(self.job, self.output, source)]
        stamp = None
        try:
            with open_image(image):  # Refuses what is too large before it is all read.
                stamp = make_stamp(self.job.kind, self.settings, image)
            if not self.force and all(has_stamp(target, stamp) for target in targets):
                return Outcome(source.path, "skipped")
            self.job.write(image, targets, stamp, self.threads)
        except (OSError, ValueError, MemoryError) as error:
            if isinstance(error, OSError) and error.errno in _FATAL:
                raise
            if stamp or isinstance(error, ImageError):
                self._remove_stale(targets, stamp)
            return Outcome(source.path, "failed", f"{source.path}: {_cause(error, image)}")
        return Outcome(source.path, "written")

    def _remove_stale(self, targets: list[Path], stamp: str | None) -> None:
        """An output of another model, or of the image as it was, must not pass for this run's."""
        for target in targets:
            if has_stamp(target, mark(self.job.kind)) and not (stamp and has_stamp(target, stamp)):
                with suppress(OSError):
                    target.unlink()


def _cause(error: Exception, image: Path) -> str:
    if isinstance(error, MemoryError):
        return "not enough memory; fewer threads need less"
    if isinstance(error, OSError) and error.strerror:
        elsewhere = error.filename not in (None, str(image))
        return f"cannot write {error.filename}: {error.strerror}" if elsewhere else error.strerror
    return str(error).removeprefix(f"{image}: ")


def _targets(job: Job, output: Path, source: Source) -> list[Path]:
    return [output / (source.name + suffix) for suffix in job.suffixes(source.path)]


def run_job(
    job: Job,
    inputs: PathLike | Iterable[PathLike],
    output: PathLike,
    *,
    force: bool,
    executor: Executor | None,
    threads: int | None,
    progress: Progress | None,
) -> Report:
    """Plan the outputs, refuse a plan that would lose a file, and then work through the images."""
    folder, cores = Path(output), thread_count(threads)
    unreadable: list[OSError] = []
    sources = find_images(
        inputs,
        leave_out=_own_outputs(job, folder),
        output_suffix=lambda path: job.suffixes(path)[0],
        on_error=unreadable.append,
    )
    _protect_inputs(job, folder, sources)
    report = Report(total=len(sources) + len(unreadable))

    def record(outcome: Outcome) -> None:
        report.add(outcome)
        if progress:
            progress(outcome, report)

    for error in unreadable:
        record(Outcome(error.filename, "failed", f"{error.filename}: {error.strerror}"))
    # Whole images share out best; a model gets several threads only when the images are too few.
    each = max(1, cores // len(sources)) if executor is None else 1
    size = 1 if executor is None else min(max(1, len(sources) // _ENOUGH_TASKS), _LARGEST_TASK)
    settings = hashlib.sha256(sparsal.__version__.encode() + job.settings()).digest()
    worker = _Worker(job, settings, Path.cwd(), folder, force, each)
    tasks = (sources[start : start + size] for start in range(0, len(sources), size))
    with closing(ordered_map(worker, tasks, executor, threads=cores)) as results:
        for outcome in itertools.chain.from_iterable(results):
            record(outcome)
    _tidy(job, folder, sources)
    return report


def _own_outputs(job: Job, output: Path) -> Callable[[str], bool]:
    """Picks what an earlier run wrote into an output folder that lies among the inputs."""
    real_output = output.resolve()

    @functools.lru_cache(maxsize=64)
    def in_output(folder: Path) -> bool:
        return folder.resolve().is_relative_to(real_output)

    return lambda path: in_output(Path(path).parent) and has_stamp(path, mark(job.kind))


def _identity(path: PathLike) -> int | None:
    """The same for every path to a file, through links or in another letter case."""
    try:
        status = os.stat(path)  # noqa: PTH116
    except OSError:
        return None
    return status.st_dev << 128 | status.st_ino


def _protect_inputs(job: Job, output: Path, sources: list[Source]) -> None:
    """No output may replace an input, nor a file beside the inputs that this job did not make."""
    if not output.exists():
        return
    if not output.is_dir():
        raise NotADirectoryError(f"the output {output} is a file, but must be a folder")
    files = {_identity(source.path) for source in sources}
    folders = {_identity(Path(source.path).parent) for source in sources}
    for source in sources:
        for target in _targets(job, output, source):
            if (identity := _identity(target)) is None:
                continue
            if identity in files:
                what = "an input"
            elif _identity(target.parent) in folders and not has_stamp(target, mark(job.kind)):
                what = "a file beside the inputs"
            else:
                continue
            raise ValueError(
                f"the {job.kind} of {source.path} would overwrite {what}, {target}; "
                "choose another output folder"
            )


def _tidy(job: Job, output: Path, sources: list[Source]) -> None:
    by_folder: dict[str, list[Source]] = {}
    for source in sources:
        by_folder.setdefault(source.name.rpartition(os.sep)[0], []).append(source)
    for name, group in by_folder.items():
        names = (target.name for source in group for target in _targets(job, output, source))
        remove_leftovers(output / name, names)
