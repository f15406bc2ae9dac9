"""The DATASET argument, and the options that describe a lab's own data."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from sparsal.cli._options import parse_size
from sparsal.cli._printing import echo
from sparsal.datasets import Dataset, load
from sparsal.datasets.alignment import FITS
from sparsal.datasets.folders import listed


def _parse_columns(_: click.Context, __: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    for pair in pairs:
        if "=" not in pair:
            raise click.BadParameter(f"write KEY=NAME, such as x=GazeX, not {pair!r}")
    return dict(pair.split("=", 1) for pair in pairs)


def _parse_screen(text: str) -> tuple[int, int]:
    return parse_size(text, "x×*,")  # "16:9" is an aspect, not a screen of 16 by 9 pixels.


# By the argument of `datasets.load` that each one sets.
_OPTIONS = {
    "fixations": click.option(
        "--fixations",
        type=click.Path(exists=True, path_type=Path),
        help="A table, or a folder of tables or of fixation-point images.  [default: found]",
    ),
    "screen": click.option(
        "--screen",
        metavar="WxH",
        type=_parse_screen,
        help="The screen's size in pixels, if the coordinates are the screen's.",
    ),
    "fit": click.option(
        "--fit",
        type=click.Choice(FITS, case_sensitive=False),
        default="center",
        show_default=True,
        help="How images were shown: at their own size, as large as fits, or filling the screen.",
    ),
    "columns": click.option(
        "--column",
        "columns",
        multiple=True,
        metavar="KEY=NAME",
        callback=_parse_columns,
        help="The table's name for image, x, y, subject, duration, index or type. May be repeated.",
    ),
    "units": click.option(
        "--units",
        type=click.Choice(["pixels", "shares"], case_sensitive=False),
        help="Shares run from 0 to 1 over the image, or over --screen.",
    ),
    "base": click.option(
        "--base",
        type=click.IntRange(0, 1),
        default=0,
        help="The table's coordinate of the first pixel.  [default: 0]",
    ),
    "decimal": click.option(
        "--decimal", type=click.Choice([".", ","]), help="The table's decimal mark."
    ),
    "orientation": click.option(
        "--orientation",
        type=click.Choice(["upright", "stored"], case_sensitive=False),
        help="How images with an EXIF rotation were shown.",
    ),
    "aligned": click.option(
        "--aligned", is_flag=True, help="Take the coordinates as right, however they lie."
    ),
    "sigma": click.option(
        "--sigma",
        type=click.FloatRange(min=0),
        help="Blur of fixation densities, in pixels.  [default: 24; 20 for Toronto]",
    ),
}


def dataset_options(command: Callable[..., None]) -> Callable[..., None]:
    """The command receives `layout`: the keyword arguments of `datasets.load`."""

    @functools.wraps(command)
    def with_layout(**given: Any) -> None:
        layout = {name: given.pop(name) for name in _OPTIONS}
        command(layout=layout, **given)

    decorated: Callable[..., None] = with_layout
    for option in reversed(_OPTIONS.values()):
        decorated = option(decorated)
    return decorated


def dataset_argument(command: Callable[..., None]) -> Callable[..., None]:
    """The command receives `dataset`, already loaded."""

    @click.argument("dataset")
    @dataset_options
    @functools.wraps(command)
    def with_dataset(dataset: str, layout: dict[str, Any], **given: Any) -> None:
        command(dataset=load_aloud(dataset, **layout), **given)

    return with_dataset


def load_aloud(path_or_name: str | Path, **layout: Any) -> Dataset:
    """Load a data set, and say on standard error what was left out."""
    dataset = load(path_or_name, **layout)
    origin = dataset.origin
    notes = [
        dataset.describe_dropped(),
        origin.absent and f"no image for {listed(origin.absent)}",
        origin.passed_over and f"passed over {listed([p.name for p in origin.passed_over])}",
    ]
    for note in filter(None, notes):
        echo(f"{dataset.name}: {note}", err=True)
    return dataset
