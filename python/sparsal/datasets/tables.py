"""One table of any known kind, as fixations: one row each, in the table's own coordinates."""

import re
from collections import Counter
from collections.abc import Mapping
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sparsal._base.points import Points
from sparsal.datasets.columns import MISSING, Column, decimal_mark, read_columns
from sparsal.datasets.exports import ASC, BOX, SCREEN, Export, recognise
from sparsal.datasets.eyelink import read_asc
from sparsal.datasets.folders import listed
from sparsal.datasets.sheets import NoHeaderError, Table, open_text, tables_in, text_of
from sparsal.datasets.stimuli import Stimuli

type Columns = dict[str, Column]


class NotFixationsError(ValueError):
    """A file or folder without fixations, as a study's notes and summaries are."""


@dataclass(frozen=True)
class Recorded:
    """The fixations of one table, in its order."""

    path: Path
    sheet: str
    export: Export
    images: NDArray[np.object_]  # (n,) names; empty where nothing was shown
    points: Points  # (n, 2); NaN where a coordinate is missing
    subjects: NDArray[np.object_] | None
    durations: NDArray[np.float64] | None  # (n,) milliseconds
    boxes: NDArray[np.float64] | None  # (n, 4): the image on the screen; NaN where not stated
    screens: NDArray[np.float64] | None  # (n, 2): width and height, likewise
    dropped: Counter[str]
    why_empty: str  # For a message, if there are no fixations.


def read_table(
    path: Path, stimuli: Stimuli, columns: Mapping[str, str], decimal: str | None
) -> list[Recorded]:
    """The fixations of a text file, or of each sheet of a workbook."""
    try:
        if path.suffix.lower() == ".asc":
            with open_text(path) as file:
                places = {name: place for place, name in enumerate(ASC.columns)}
                return [_recorded(path, read_asc(file, stimuli), ASC, places, ".")]
        found = []
        with closing(tables_in(path, lambda header: recognise(header, columns))) as tables:
            for table in tables:
                export, places = recognise(table.header, columns) or (ASC, {})
                if "image" not in places and export.image_in_name is None:
                    places["image"] = _image_column(table, stimuli)
                found.append(_recorded(path, table, export, places, decimal))
        return found
    except NoHeaderError as error:
        wanted = ({"image": "image", "x": "x", "y": "y"} | dict(columns)).values()
        raise NotFixationsError(
            f"{path}: no row names the columns {', '.join(map(repr, wanted))}, or those of a known "
            f"eye tracker; the first is {error.first!r}. Name yours with "
            'columns={"x": "GazeX", ...} or --column x=GazeX'
        ) from error
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from error


def _image_column(table: Table, stimuli: Stimuli) -> int:
    """The one column that names images, as a variable of the experiment's own may."""
    if not (first := table.peek(2000)):
        raise ValueError("it has no rows below its header")
    rows = [row for row in first if len(row) >= len(table.header)]

    def names_images(place: int) -> bool:
        cells = {text_of(row[place]) for row in rows}
        return any(stimuli.find(cell) for cell in cells if not re.fullmatch(r"[-+.,\d]*", cell))

    found = [place for place in range(len(table.header)) if names_images(place)]
    if len(found) != 1:
        titles = " and ".join(repr(table.header[place]) for place in found)
        problem = f"the columns {titles} each name" if found else "no column names the"
        raise ValueError(
            f"{problem} images in {stimuli.folder}. Say which was shown with "
            'columns={"image": "NAME"} or --column image=NAME'
        )
    return found[0]


def _recorded(
    path: Path, table: Table, export: Export, places: dict[str, int], decimal: str | None
) -> Recorded:
    identity = [name for name in export.identity if name in places]
    varying = {"x", "y", "duration"} if export.position == "last" else set()
    columns = read_columns(table, places, places.keys() - varying if identity else ())
    why_empty = "has no EFIX lines" if export is ASC else "has no rows below its header"
    if "type" in columns and columns["type"].cells:
        found = listed([repr(text_of(cell)) for cell in columns["type"].cells])
        why_empty = f"has no row of the type {export.fixation_types[0]!r}, only {found}"
        columns = _only(columns, _are_fixations(columns["type"], export))
    if not export.is_tracker:
        _check_plain(columns, bool(identity))
    decimal = decimal or decimal_mark([columns["x"], columns["y"]], table.delimiter)
    points = np.column_stack([columns[axis].numbers(decimal) for axis in "xy"])
    if identity and len(points):
        rows, points = _each_once(columns, identity, export, points)
        columns = _only(columns, rows)
    dropped: Counter[str] = Counter()
    if "eye" in columns:
        chosen = _of_one_eye(columns)
        dropped["of the second eye"] = int(np.count_nonzero(~chosen))
        columns, points = _only(columns, chosen), points[chosen]

    def geometry(names: tuple[str, ...]) -> NDArray[np.float64] | None:
        if not columns.keys() >= set(names):
            return None
        return np.column_stack([columns[name].numbers(decimal) for name in names])

    if "image" in columns:
        images = columns["image"].labels()
    else:
        _, named, surface = path.stem.partition(export.image_in_name or "")
        images = np.full(len(points), surface if named else path.parent.name, object)
    subjects = columns["subject"].labels() if "subject" in columns else None
    durations = _durations(columns.get("duration"), export, decimal)
    boxes, screens = geometry(BOX), geometry(SCREEN)
    fixations = images, points, subjects, durations, boxes, screens
    return Recorded(path, table.sheet, export, *fixations, +dropped, why_empty)


def _only(columns: Columns, rows: NDArray[Any]) -> Columns:
    return {name: column[rows] for name, column in columns.items()}


def _are_fixations(types: Column, export: Export) -> NDArray[np.bool_]:
    counts = types.among(export.fixation_types)
    if len(counts) and not counts.any() and not export.is_tracker:
        raise ValueError(f"no row has the type 'fixation'; see {types.cite(0)}")
    return counts


def _changes(columns: Columns, names: list[str]) -> NDArray[np.bool_]:
    """(rows,): whether a row differs from the one above in any of these columns."""
    codes = [columns[name].codes for name in names if name in columns]
    changed: NDArray[np.bool_] = np.any(np.diff(codes, prepend=-1), axis=0)
    return changed


def _check_plain(columns: Columns, has_index: bool) -> None:
    image = columns["image"]
    if (unnamed := image.among([""])).any():
        raise ValueError(f"line {image.lines[unnamed][0]} names no image")
    located = ~columns["x"].among(MISSING)
    distinct = np.count_nonzero(_changes(columns, ["image", "subject", "x", "y"]) & located)
    if not has_index and distinct >= 10 and np.count_nonzero(located) >= 5 * distinct:
        raise ValueError(
            "its rows repeat, as if there were one for each gaze sample. Name the column that "
            'numbers the fixations with columns={"index": "NAME"} or --column index=NAME'
        )


def _each_once(
    columns: Columns, identity: list[str], export: Export, points: Points
) -> tuple[NDArray[np.intp], Points]:
    """One row of each fixation, and where that fixation lies."""
    starts = np.flatnonzero(_changes(columns, identity))
    ends = np.append(starts[1:], len(points)) - 1
    if export.position == "last":
        return ends, points[ends]
    if export.position == "mean":
        known = ~np.isnan(points)
        with np.errstate(invalid="ignore"):
            return starts, np.add.reduceat(np.where(known, points, 0), starts) / np.add.reduceat(
                known * 1, starts
            )
    # A fixation that outlasts its image belongs to the first that was on the screen.
    rows = np.where(columns["image"].among([""]), len(points), np.arange(len(points)))
    first = np.minimum(np.minimum.reduceat(rows, starts), ends)
    return first, points[first]


def _of_one_eye(columns: Columns) -> NDArray[np.bool_]:
    """The rows of each trial's eye with the most fixations; in a tie, of the last by name."""
    eyes = np.unique(columns["eye"].labels(), return_inverse=True)[1]
    if not eyes.any():
        return np.ones(len(eyes), bool)
    keys = [columns[name].codes for name in ("subject", "recording", "image") if name in columns]
    trials = np.unique(keys, axis=1, return_inverse=True)[1].ravel()
    counts = np.zeros((trials.max() + 1, eyes.max() + 1), int)
    np.add.at(counts, (trials, eyes), 1)
    chosen: NDArray[np.bool_] = eyes == (eyes.max() - counts[:, ::-1].argmax(axis=1))[trials]
    return chosen


def _durations(column: Column | None, export: Export, decimal: str) -> NDArray[np.float64] | None:
    """Milliseconds. A plain table's column may hold something else, so text there is unknown."""
    if column is None:
        return None
    with suppress(ValueError):  # Coordinates that are whole numbers leave the mark open.
        decimal = decimal_mark([column], ";") if decimal == "." else decimal
    values = column.numbers(decimal, text_is_missing=not export.is_tracker)
    in_seconds = 2 * np.count_nonzero(values < 10) > np.count_nonzero(values >= 0)
    return values * (export.milliseconds or (1000 if in_seconds else 1))
