"""Eye-tracking data sets: Toronto, MIT1003, OSIE, and a lab's own."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from sparsal._base.types import PathLike
from sparsal.datasets.alignment import Fit
from sparsal.datasets.clips import read_clips
from sparsal.datasets.dataset import Dataset, Item
from sparsal.datasets.downloads import ARCHIVES, download, unpacked
from sparsal.datasets.layouts import read_folder
from sparsal.datasets.stimuli import Orientation, check_orientation
from sparsal.datasets.studies import TableOptions

__all__ = ["Dataset", "Item", "download", "from_arrays", "load"]

from_arrays = Dataset.from_arrays


def load(
    path_or_name: PathLike,
    *,
    fixations: PathLike | None = None,
    screen: tuple[int, int] | None = None,
    fit: Fit = "center",
    columns: Mapping[str, str] | None = None,
    units: Literal["pixels", "shares"] | None = None,
    base: int = 0,
    decimal: str | None = None,
    orientation: Orientation | None = None,
    aligned: bool = False,
    sigma: float | None = None,
) -> Dataset:
    """Read a data set: a sequence of items with `.path`, `.image` and `.fixations` (n, 2).

    It reads plain tables, and the exports of Tobii Pro Lab, EyeLink, Gazepoint, SMI BeGaze and
    Pupil, as text or workbooks. Coordinates that do not lie on the images are refused.

    Args:
        path_or_name: A folder, a ZIP file, a fixation table beside its images, or "toronto",
            "mit1003" or "osie". A name is looked up in the folder SPARSAL_DATA, then downloaded.
        fixations: A table, or a folder or ZIP file of tables or of fixation-point images. By
            default they are found in the folder.
        screen: (width, height) in pixels, if the coordinates are the screen's. Where an export
            states each image's place on the screen, that is used.
        fit: How the images were shown: "center" (at their own size), "contain" (as large as
            fits) or "stretch" (filling the screen).
        columns: The table's own names for "image", "x", "y", "subject", "duration", "index" (rows
            that share it are one fixation) and "type" (only rows that say "fixation" count).
        units: "shares" if coordinates run from 0 to 1 over the image, or over `screen`.
        base: The table's coordinate of the first pixel: 1 for MATLAB's.
        decimal: The table's decimal mark, "." or ",". Needed only if the numbers leave it open.
        orientation: Whether images with an EXIF rotation were shown "upright" or as "stored".
        aligned: Take the coordinates as right, however they lie on the images.
        sigma: The blur, in pixels, of fixation densities. By default 20 for Toronto, else 24.
    """
    options = TableOptions(columns or {}, base, decimal, screen, fit, units, aligned)
    check_orientation(orientation)
    folder = _locate(path_or_name)
    if folder.is_file():
        folder, fixations = folder.parent, fixations or folder
    source = None if fixations is None else _opened(Path(fixations))
    read = read_clips(folder, source, options) or read_folder(folder, source, options, orientation)
    if not read.fixation_count and not (aligned and read.dropped):
        dropped = read.describe_dropped()
        raise ValueError(f"{read.name} has no fixations" + (dropped and f"; {dropped}"))
    return Dataset(
        read, read.name, read.sigma if sigma is None else sigma, read.source, read.origin
    )


def _locate(path_or_name: PathLike) -> Path:
    path, name = Path(path_or_name), str(path_or_name).lower()
    if path.exists():
        return _opened(path)
    if not isinstance(path_or_name, str) or name not in ARCHIVES:
        raise FileNotFoundError(
            f"{path} does not exist, and is not a data set's name ({', '.join(ARCHIVES)})"
        )
    if (data := os.environ.get("SPARSAL_DATA")) and Path(data, name).is_dir():
        return _opened(Path(data, name))
    return _opened(download(name))


def _opened(path: Path) -> Path:
    if not path.exists():
        raise FileNotFoundError(f"{path} does not exist")
    path = Path(os.path.normpath(path.absolute()))
    return unpacked(path) if path.suffix.lower() == ".zip" else path
