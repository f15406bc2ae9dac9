"""`sparsal train`."""

import os
import tomllib
from concurrent.futures import Executor
from pathlib import Path
from typing import Any

import click

from sparsal.cli._datasets import dataset_argument
from sparsal.cli._options import scheduler_option, threads_option
from sparsal.datasets import Dataset
from sparsal.evaluation import evaluate
from sparsal.models.dictionary import PRESETS, DictionarySaliency


def configured_model(config: Path | None, overrides: dict[str, Any]) -> DictionarySaliency:
    """The untrained model of a TOML file, with the overrides that are not None."""
    try:
        options = tomllib.loads(config.read_text("utf-8-sig")) if config else {}
        options |= {name: value for name, value in overrides.items() if value is not None}
        preset = options.pop("preset", "dictionary")
        if preset not in list(PRESETS):
            raise ValueError(f"preset must be one of {', '.join(PRESETS)}, not {preset!r}")
        return PRESETS[preset](**options)
    except (TypeError, ValueError) as error:
        raise ValueError(f"{config}: {error}" if config else str(error)) from error


def _check_output(output: Path) -> None:
    """Fail before the work, not after it; and replace nothing but an earlier model."""
    if output.exists():
        with output.open("rb") as file:
            if file.read(8) not in (b"", b"\x89SPARSAL"):
                raise ValueError(f"{output} exists and is not a model file; choose another name")
    folder = next(parent for parent in output.absolute().parents if parent.exists())
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise ValueError(f"cannot write {output}: {folder} is not a folder that can be written to")


@click.command("train")
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="The model file to write.",
)
@click.option(
    "--config",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A TOML file of options, which change the preset's (see docs/training.md).",
)
@click.option(
    "--preset",
    "--model",
    "-m",
    type=click.Choice(list(PRESETS)),
    help="The shipped model whose settings to start from.  [default: dictionary]",
)
@click.option("--seed", type=click.IntRange(0, 2**63 - 1), help="For every draw.  [default: 0]")
@click.option(
    "--hold-out",
    type=click.FloatRange(0, 1, min_open=True, max_open=True),
    metavar="SHARE",
    help="Leave this share of the images out, and score the new and default models on them.",
)
@threads_option
@scheduler_option
@dataset_argument
def command(
    dataset: Dataset,
    output: Path,
    config: Path | None,
    preset: str | None,
    seed: int | None,
    hold_out: float | None,
    threads: int | None,
    executor: Executor | None,
) -> None:
    """Train a dictionary model on eye-tracking data.

    DATASET is toronto, mit1003 or osie, or a folder or ZIP file of images with their fixations.

    \b
    Examples:
      sparsal train my-study -o study.sparsal --hold-out 0.2
      sparsal train my-study -o deep.sparsal --preset deep
      sparsal map photo.jpg --model study.sparsal
    """
    _check_output(output)
    untrained = configured_model(config, {"preset": preset, "seed": seed})
    held_out = None
    if hold_out is not None:
        dataset, held_out = dataset.split(hold_out, seed=untrained.options["seed"] % 2**32)
    model = untrained.fit(dataset, threads=threads, executor=executor, progress=True)
    model.save(output)
    images = sum(len(item.fixations) > 0 for item in dataset)
    click.echo(f"Trained on {images} images and {dataset.fixation_count} fixations: {output}")
    if held_out is not None:
        models = {"trained": model, "default": "default"}
        metrics = ["sauc", "information_gain"]
        click.echo(evaluate(models, held_out, metrics, threads=threads, executor=executor))
