"""`sparsal evaluate`."""

import shutil
from concurrent.futures import Executor
from pathlib import Path

import click

from sparsal.cli._datasets import dataset_argument
from sparsal.cli._options import progress_bar, scheduler_option, threads_option
from sparsal.datasets import Dataset
from sparsal.evaluation import BLUR_SWEEP, METRICS, evaluate, formats
from sparsal.evaluation.results import require_free_output


@click.command("evaluate")
@click.option(
    "-m",
    "--model",
    "models",
    multiple=True,
    metavar="MODEL",
    help="A model's name or file, or a folder of maps. May be repeated.  [default: default]",
)
@click.option(
    "--metric",
    "--metrics",
    "metrics",
    multiple=True,
    metavar="NAMES",
    help=f"{', '.join(METRICS)} or all, between commas.  [default: sauc]",
)
@click.option(
    "--blur",
    "blurs",
    type=click.FloatRange(0, 0.5),
    multiple=True,
    help="Blur maps by this share of the long side. If repeated, each model gets its best.",
)
@click.option("--sweep", is_flag=True, help=f"Try blurs from 0 to {BLUR_SWEEP[-1]}.")
@click.option(
    "--baselines/--no-baselines",
    default=True,
    show_default=True,
    help="Also score the centre bias and, where subjects are known, other people.",
)
@click.option("--stretch", is_flag=True, help="Resize maps whose aspect is not their image's.")
@click.option(
    "-o",
    "--output",
    "outputs",
    type=click.Path(dir_okay=False, path_type=Path),
    multiple=True,
    help="Also write a .csv, .json or .html file. May be repeated.",
)
@click.option(
    "--format",
    "style",
    type=click.Choice(["table", "csv", "json"], case_sensitive=False),
    default="table",
    show_default=True,
    help="What to print.",
)
@click.option(
    "--seed", type=click.IntRange(min=0), default=0, help="For sampled metrics and intervals."
)
@threads_option
@scheduler_option
@dataset_argument
@click.argument("more_models", nargs=-1, metavar="[MODEL]...")
def command(
    dataset: Dataset,
    models: tuple[str, ...],
    more_models: tuple[str, ...],
    metrics: tuple[str, ...],
    blurs: tuple[float, ...],
    sweep: bool,
    baselines: bool,
    stretch: bool,
    outputs: tuple[Path, ...],
    style: str,
    seed: int,
    threads: int | None,
    executor: Executor | None,
) -> None:
    """Score models, or folders of maps, against where people looked.

    DATASET is toronto, mit1003 or osie, or a folder or ZIP file of images with their fixations.

    \b
    Examples:
      sparsal evaluate toronto --model surround
      sparsal evaluate my-study --model surround other-tool/maps --metric all -o report.html
    """
    for path in outputs:
        require_free_output(path, dataset)
    with progress_bar(total=sum(len(item.fixations) > 0 for item in dataset)) as bar:
        evaluation = evaluate(
            [*models, *more_models] or "default",
            dataset,
            metrics or "sauc",
            blurs=(blurs + BLUR_SWEEP if sweep else blurs) or (0,),
            baselines=baselines,
            stretch=stretch,
            seed=seed,
            threads=threads,
            executor=executor,
            progress=bar.update,
        )
    if style == "table":
        click.echo(formats.to_table(evaluation, shutil.get_terminal_size((120, 24)).columns))
    else:
        click.echo(formats.render(evaluation, f".{style}"), nl=False)
    for path in outputs:
        evaluation.save(path)
