"""Options that several subcommands share."""

import math
import re
lazy from concurrent.futures import Executor

import click

from sparsal._base.executors import scheduler_executor
from sparsal.models.shipped import SUMMARIES


def parse_aspect(text: str) -> float:
    try:
        width, *height = map(float, re.split("[:/x×]", text.lower().replace(",", "."), maxsplit=1))
        aspect = width / height[0] if height else width
    except ValueError, ZeroDivisionError:
        aspect = math.nan
    if not 0 < aspect < math.inf:
        raise click.BadParameter(f"{text!r} is not an aspect such as 9:16 or 1.5")
    return aspect


def parse_size(text: str, separators: str = "x×*,:") -> tuple[int, int]:
    if not (match := re.fullmatch(rf"\s*(\d+)\s*[{separators}]\s*(\d+)\s*", text.lower())):
        raise click.BadParameter(f"{text!r} is not a size in pixels such as 1920x1080")
    return int(match[1]), int(match[2])


def _connect(context: click.Context, _: click.Parameter, address: str | None) -> Executor | None:
    return context.with_resource(scheduler_executor(address))


threads_option = click.option(
    "--threads",
    type=click.IntRange(min=1),
    metavar="N",
    help="Cores to use.  [default: all usable]",
)

overwrite_option = click.option(
    "--overwrite",
    is_flag=True,
    help="Also replace files that sparsal did not write. An input is never replaced.",
)

model_option = click.option(
    "-m",
    "--model",
    default="default",
    show_default=True,
    metavar="NAME_OR_FILE",
    help="; ".join(f"{name}: {summary}" for name, summary in SUMMARIES.items()) + "; or a file.",
)

# The command receives `executor`: an open Executor, or None.
scheduler_option = click.option(
    "--scheduler",
    "executor",
    metavar="ADDRESS",
    callback=_connect,
    help="Run on the Dask cluster at this address; its workers must see the same files.",
)
