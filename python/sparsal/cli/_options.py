"""Options and the progress bar that several subcommands share."""

from collections.abc import Iterable
from typing import Any
lazy from concurrent.futures import Executor

import click
lazy from tqdm import tqdm

from sparsal._base.executors import scheduler_executor
from sparsal.models.shipped import SUMMARIES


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


def progress_bar(
    items: Iterable[Any] | None = None,
    *,
    total: int | None = None,
    unit: str = "image",
    label: str | None = None,
) -> tqdm[Any]:
    """A bar on standard error, shown only on a terminal and only once a job proves slow."""
    return tqdm(items, desc=label, total=total, unit=unit, disable=None, delay=0.3, leave=False)
