"""A lab's own study: its tables joined, and their fixations put on its images."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PureWindowsPath
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from sparsal._base.points import Points
from sparsal.datasets import alignment
from sparsal.datasets.alignment import FITS, Fit, Sizes
from sparsal.datasets.dataset import Dataset, Origin, make_item
from sparsal.datasets.exports import USER_COLUMNS
from sparsal.datasets.folders import folded, listed
from sparsal.datasets.stimuli import Stimuli
from sparsal.datasets.tables import NotFixationsError, Recorded, read_table

_FILE_ENDING = re.compile(r"[-_ ](fixations?|all_gaze)$", re.IGNORECASE)
_STATED = "those of the image as the export places it"
_SHOWN = {"center": "centred on", "contain": "scaled to fit", "stretch": "stretched over"}


@dataclass(frozen=True)
class TableOptions:
    """How to read tables; `sparsal.datasets.load` explains each."""

    columns: Mapping[str, str]
    base: int = 0
    decimal: str | None = None
    screen: tuple[int, int] | None = None
    fit: Fit = "center"
    units: Literal["pixels", "shares"] | None = None
    aligned: bool = False

    def __post_init__(self) -> None:
        if unknown := set(self.columns) - set(USER_COLUMNS):
            raise ValueError(f"columns has the key {unknown.pop()!r}; the keys are {USER_COLUMNS}")
        for name, allowed in {
            "base": (0, 1),
            "decimal": (None, ".", ","),
            "fit": FITS,
            "units": (None, "pixels", "shares"),
        }.items():
            if (value := getattr(self, name)) not in allowed:
                choices = " or ".join(repr(each) for each in allowed if each is not None)
                raise ValueError(f"{name} must be {choices}, not {value!r}")
        size = np.asarray((1, 1) if self.screen is None else self.screen)
        if (
            size.shape != (2,)
            or size.dtype.kind not in "iuf"
            or not np.all((size >= 1) & (size < 1e6))
        ):
            raise ValueError(f"screen must be (width, height) in pixels, not {self.screen!r}")


def read_study(stimuli: Stimuli, files: Sequence[Path], options: TableOptions) -> Dataset:
    """The data set of those `files` that are tables of fixations."""
    tables, passed_over = _read_all(stimuli, files, options)
    tables = _with_subjects(tables)
    _refuse_copies(tables)
    places, absent = _find_images(stimuli, tables)
    dropped = sum((table.dropped for table in tables), Counter[str]())
    dropped["with no image on the screen"] = absent.pop("", 0)
    dropped["on a stimulus that is not in the folder"] = absent.total()
    shown = [own >= 0 for own in places]

    def joined(parts: Sequence[NDArray[Any] | None], fill: object = np.nan) -> NDArray[Any]:
        return np.concatenate([
            np.full(rows.sum(), fill) if part is None else part[rows]
            for part, rows in zip(parts, shown, strict=True)
        ])  # fmt: skip

    images = joined(places)
    if not len(images):
        raise ValueError(f"{stimuli.folder} has no fixations{_why_none(tables, absent)}")
    size_of = np.ones((len(stimuli.paths), 2))
    for place in np.unique(images):
        size_of[place] = stimuli.size(stimuli.paths[place])
    moved = [_onto_images(t, size_of[own], options) for t, own in zip(tables, places, strict=True)]
    points = joined([part for part, _ in moved])
    coordinates = "; ".join(dict.fromkeys(how for _, how in moved))
    if not options.aligned:
        given = joined([table.points for table in tables]) - options.base
        _refuse_misaligned(given, points, size_of[images], coordinates, options)

    subjects = joined([table.subjects for table in tables], "")
    durations = joined([table.durations for table in tables])
    has_subjects, has_durations = tables[0].subjects is not None, not np.isnan(durations).all()
    order = np.argsort(images, kind="stable")
    viewed, starts = np.unique(images[order], return_index=True)
    rows_of = dict(
        zip((stimuli.paths[p] for p in viewed), np.split(order, starts[1:]), strict=True)
    )
    items = [
        make_item(
            path,
            points[rows := rows_of.get(path, order[:0])],
            subjects[rows] if has_subjects and len(rows) else None,
            name,
            durations=durations[rows] if has_durations else None,
            orientation=stimuli.orientation or "stored",
            size=stimuli.size(path) if len(rows) else None,
        )
        for path, name in stimuli.beside(set(rows_of)).items()
    ]
    origin = Origin(
        kind=", ".join(dict.fromkeys(table.export.name for table in tables)),
        files=tuple(dict.fromkeys(table.path for table in tables)),
        coordinates=coordinates,
        dropped=+dropped,
        absent=tuple(absent),
        passed_over=tuple(passed_over),
    )
    return Dataset(items, stimuli.folder.name, origin=origin)


def _why_none(tables: list[Recorded], absent: Counter[str]) -> str:
    if absent:
        return f" on its images; the tables name {listed(list(map(repr, absent)))}"
    if any(len(table.points) for table in tables):
        return " on its images: the tables name no image for any of them"
    return f": {_label(tables[0])} {tables[0].why_empty}"


def _read_all(
    stimuli: Stimuli, files: Sequence[Path], options: TableOptions
) -> tuple[list[Recorded], list[Path]]:
    # Gazepoint writes each participant's samples beside their fixations.
    twins = {path.with_stem(path.stem.removesuffix("_fixations") + "_all_gaze") for path in files}
    tables: list[Recorded] = []
    others: dict[Path, NotFixationsError] = {}
    for path in (path for path in files if path not in twins):
        try:
            tables += read_table(path, stimuli, options.columns, options.decimal)
        except NotFixationsError as error:
            others[path] = error
    if not tables:
        raise others[max(others, key=lambda path: path.stat().st_size)]
    return tables, list(others)


def _label(table: Recorded) -> str:
    return f"{table.path} ({table.sheet})" if table.sheet else str(table.path)


def _several_sets(first: Recorded, second: Recorded, why: str) -> ValueError:
    return ValueError(
        f"there are several sets of fixations: {_label(first)} and {_label(second)} {why}. "
        "Give one data set's folder, or choose with fixations= or --fixations"
    )


def _with_subjects(tables: list[Recorded]) -> list[Recorded]:
    """Tables that name no subjects are one subject each, named by what tells their paths apart."""
    first = tables[0]
    for table in tables:
        if (table.subjects is None) != (first.subjects is None):
            raise _several_sets(first, table, "have different columns")
    if first.subjects is not None or (len(tables) == 1 and not first.export.is_tracker):
        return tables

    def parts(table: Recorded) -> list[str]:
        is_image = (table.export.image_in_name or "/") in table.path.stem
        stem = "" if is_image else _FILE_ENDING.sub("", table.path.stem)
        return [*table.path.parent.parts, stem, table.sheet]

    paths = [parts(table) for table in tables]
    shared = set(paths[0]).intersection(*paths)
    names = [
        "/".join(dict.fromkeys(p for p in own if p and p not in shared)) or own[-2] or own[-3]
        for own in paths
    ]
    return [
        replace(table, subjects=np.full(len(table.points), name, object))
        for table, name in zip(tables, names, strict=True)
    ]


def _refuse_copies(tables: list[Recorded]) -> None:
    """A backup, or the same export in another format, would count each fixation twice."""
    owners: dict[object, int] = {}
    for number, table in enumerate(tables if len(tables) > 1 else ()):
        assert table.subjects is not None
        # Two people may share a point by chance, but not a step from one point to the next.
        points = (table.points.round(2) @ [1, 1j]).tolist()
        steps = set(zip(table.images, points, points[1:], strict=False))
        own = set(zip(table.subjects, table.images, points, strict=True))
        for keys, least in ((own, 1), (steps, 20)):
            earlier = Counter(owners[key] for key in keys if key in owners)
            for other, count in earlier.most_common(1):
                if count >= least and 2 * count > min(len(keys), len(tables[other].points)):
                    raise _several_sets(tables[other], table, "hold the same ones")
            owners |= dict.fromkeys(keys, number)


def _find_images(
    stimuli: Stimuli, tables: list[Recorded]
) -> tuple[list[NDArray[np.intp]], Counter[str]]:
    """Each row's place in `stimuli.paths`, or -1; and the rows under each name that has no file."""
    number_of = {path: place for place, path in enumerate(stimuli.paths)}
    counts = [Counter(table.images.tolist()) for table in tables]
    is_one_surface = len(stimuli.paths) == len(set().union(*counts)) == 1
    found: dict[str, int] = {}
    absent: Counter[str] = Counter()
    parents: dict[Path, str] = {}
    for table, own in zip(tables, counts, strict=True):
        for name in [name for name in own if name not in found]:
            path = stimuli.find(name)
            if path is None and table.export.image_in_name and is_one_surface:
                path = stimuli.paths[0]
            found[name] = -1 if path is None else number_of[path]
            # cats/1.png and dogs/1.png must not both settle for the one that exists.
            parent = PureWindowsPath(folded(name)).parent.name
            if path and parent and parents.setdefault(path, parent) != parent:
                raise ValueError(
                    f"{table.path} names {path.name} in {parents[path]} and in {parent}, "
                    f"but {stimuli.folder} has only {path}"
                )
        missing = [name for name in own if found[name] < 0]
        if any(re.search("[\udc80-\udcff]", name) for name in missing):
            raise ValueError(f"{table.path} is not UTF-8 text; save it as CSV UTF-8")
        if missing and not table.export.is_tracker:
            raise ValueError(
                f"{table.path} names the image {missing[0]!r}, which is not in {stimuli.folder}"
                + (f"; nor are {listed(missing[1:])}" if missing[1:] else "")
            )
        absent.update({name: own[name] for name in missing})
    return [np.array([found[name] for name in table.images], np.intp) for table in tables], absent


def _onto_images(table: Recorded, sizes: Sizes, options: TableOptions) -> tuple[Points, str]:
    """The table's points as pixels of their images, and how that was done, in words."""
    units, points = options.units or table.export.units, table.points
    if table.export.y_up:
        points = np.column_stack([points[:, 0], 1 - points[:, 1]])
    if units == "shares of the image":
        return points * sizes, _STATED
    stated = table.screens if options.screen is None else options.screen
    screens = np.broadcast_to(np.nan if stated is None else np.asarray(stated), sizes.shape)
    has_screen = not np.isnan(screens).all()
    if units != "pixels" and not has_screen:
        if options.fit == "stretch" or (units == "shares" and options.fit == "center"):
            return points * sizes, "shares of the image"
        raise ValueError(
            f"{table.path} gives shares of a screen whose size it does not state. Give it, and how "
            'the images were shown, as in screen=(1920, 1080), fit="contain" (--screen 1920x1080 '
            '--fit contain). If they filled the screen, fit="stretch" (--fit stretch) is enough'
        )
    located = np.isfinite(points).all(axis=1)
    if (
        options.units is None
        and units == "pixels"
        and alignment.look_like_shares(points[located], sizes[located])
    ):
        raise ValueError(
            f"{table.path}: its coordinates run from 0 to 1, but must be in pixels. If they are "
            'shares of the image, or of the screen that screen= gives, pass units="shares" '
            "(--units shares)"
        )
    points = points - options.base if units == "pixels" else points * screens
    boxes = alignment.box_on_screen(screens, sizes, options.fit)
    how = "pixels of the image"
    if has_screen:
        width, height = np.nanmedian(screens, axis=0)
        how = f"those of a screen of {width:g}x{height:g}, with each image {_SHOWN[options.fit]} it"
    if table.boxes is not None and (known := np.all(table.boxes[:, 2:] > 0, axis=1)).any():
        boxes[known], how = table.boxes[known], _STATED
    elif not has_screen and options.fit != "center" and len(points):
        raise ValueError(f"fit={options.fit!r} needs the screen's size: screen= or --screen")
    return np.where(np.isnan(boxes[:, :2]), points, alignment.onto_image(points, boxes, sizes)), how


def _refuse_misaligned(
    given: Points, points: Points, sizes: Sizes, coordinates: str, options: TableOptions
) -> None:
    known = np.isfinite(points).all(axis=1)
    if not known.any():
        raise ValueError(f"none of the {len(points):,} fixations has coordinates")
    given, points, sizes = given[known], points[known], sizes[known]
    symptom = alignment.most_outside(points, sizes)
    if coordinates != _STATED:
        symptom = alignment.spilling(points, sizes) or alignment.huddling(points, sizes)
    if symptom is None:
        return
    if coordinates == _STATED or alignment.look_like_shares(given, sizes):
        cause = f"They were read as {coordinates}; check screen= and fit= (--screen, --fit)"
    else:
        cause = alignment.likely_cause(given, sizes, options.screen)
    raise alignment.MisalignedError(
        f"{symptom}. {cause}. If `sparsal inspect` shows that they are right as they are, "
        "pass aligned=True (--aligned)"
    )
