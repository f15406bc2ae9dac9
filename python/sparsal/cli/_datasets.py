"""The DATASET argument, and the options that describe a lab's own data."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from sparsal import datasets


def _parse_columns(_: click.Context, __: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    for pair in pairs:
        if "=" not in pair:
            raise click.BadParameter(f"write KEY=NAME, such as x=GazeX, not {pair!r}")
    return dict(pair.split("=", 1) for pair in pairs)


def dataset_argument(command: Callable[..., None]) -> Callable[..., None]:
    """The command receives `dataset`, already loaded."""

    @click.argument("dataset")
    @click.option(
        "--fixations",
        type=click.Path(exists=True, path_type=Path),
        help="A table, or a folder of fixation-point images.  [default: found in DATASET]",
    )
    @click.option(
        "--column",
        "columns",
        multiple=True,
        metavar="KEY=NAME",
        callback=_parse_columns,
        help="The table's name for image, x, y or subject. May be repeated.",
    )
    @click.option(
        "--base",
        type=click.IntRange(0, 1),
        default=0,
        help="The table's coordinate of the first pixel.  [default: 0]",
    )
    @click.option("--decimal", type=click.Choice([".", ","]), help="The table's decimal mark.")
    @click.option(
        "--sigma",
        type=click.FloatRange(min=0),
        help="Blur of fixation densities, in pixels.  [default: 24; 20 for Toronto]",
    )
    @functools.wraps(command)
    def with_dataset(dataset: str, **given: Any) -> None:
        layout = {
            key: given.pop(key) for key in ("fixations", "columns", "base", "decimal", "sigma")
        }
        command(dataset=datasets.load(dataset, **layout), **given)

    return with_dataset
