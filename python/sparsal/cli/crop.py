"""`sparsal crop`."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any
lazy import json

import click

from sparsal.batch.crops import crop_images, list_crops
from sparsal.batch.shapes import shapes_of
from sparsal.cli._jobs import (
    force_option,
    inputs_argument,
    name_failure,
    output_option,
    quiet_decoders,
    run_with_progress,
)
from sparsal.cli._options import (
    model_option,
    overwrite_option,
    parse_aspect,
    parse_size,
    scheduler_option,
    threads_option,
)
from sparsal.cli._printing import echo


def _box(text: str) -> tuple[float, ...]:
    number = r"-?\d+(?:\.\d*)?|-?\.\d+"
    is_list = re.fullmatch(r"[,;\s()\[\]]*", re.sub(number, "", text))
    box = tuple(map(float, re.findall(number, text))) if is_list else ()
    if len(box) not in (4, 5) or box[0] >= box[2] or box[1] >= box[3]:
        raise click.BadParameter(
            f"{text!r} is not a box left,top,right,bottom such as 40,10,200,150"
        )
    return box


@click.command("crop")
@inputs_argument
@click.option(
    "--aspect",
    type=parse_aspect,
    multiple=True,
    metavar="W:H",
    help="The crop's shape, such as 9:16 or 1.5. May be repeated.",
)
@click.option(
    "--size",
    type=parse_size,
    multiple=True,
    metavar="WxH",
    help="Scale the crop to these pixels; implies the aspect. May be repeated.",
)
@click.option(
    "--zoom", type=float, default=1.0, metavar="Z", help="At 2, a box half as wide as the largest."
)
@click.option(
    "--keep",
    type=_box,
    multiple=True,
    metavar="L,T,R,B[,WEIGHT]",
    help="A box of the upright image, in pixels, that the crop must hold; with a weight such as "
    "0.5, one that it prefers. May be repeated.",
)
@click.option(
    "--format",
    type=click.Choice(["jpg", "png", "webp", "avif", "tif"], case_sensitive=False),
    help="[default: each image's own, or else png]",
)
@click.option(
    "--json",
    "as_json",
    is_flag=True,
    help="Print a line for each image, with its focal point and boxes, and write no picture.",
)
@output_option("crops")
@model_option
@force_option
@overwrite_option
@threads_option
@scheduler_option
def command(inputs: tuple[str, ...], output: Path, as_json: bool, **options: Any) -> None:
    """Cut each image to the box of a shape that holds the most attention, with whole heads.

    Crops keep their names, formats and colour profiles, and are upright. Several shapes give names
    such as photo.9x16.jpg. Folders, bad files and reruns are as for `sparsal map`.

    \b
    Examples:
      sparsal crop photo.jpg --aspect 9:16
      sparsal crop photos --size 256x256 --size 1200x628 -o thumbnails
      sparsal crop photos --aspect 1 --aspect 16:9 --json
    """
    if as_json:
        for about_files in ("format", "force", "overwrite"):
            del options[about_files]
        _print_records(list_crops(inputs, **options))
    elif options["aspect"] or options["size"]:
        shapes = len(shapes_of(options["aspect"], options["size"]))
        run_with_progress(
            lambda show: crop_images(inputs, output, progress=show, **options),
            "crop",
            output,
            each=shapes,
        )
    else:
        raise click.UsageError("Give --aspect, such as 9:16, or --size, such as 1080x1920.")


def _print_records(records: Iterable[dict[str, Any]]) -> None:
    failed = False
    with quiet_decoders():
        for record in records:
            if "error" in record:
                failed = True
                name_failure(record["error"])
            else:
                echo(json.dumps(record))
    if failed:
        raise click.exceptions.Exit(1)
