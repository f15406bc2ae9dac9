"""`sparsal reframe`."""

import json
from pathlib import Path
from typing import Any

import click

from sparsal.cli._options import overwrite_option, parse_aspect, threads_option
from sparsal.cli._printing import echo
from sparsal.cli.video import fps_option, reporting_damage
from sparsal.video.reframing import reframing


@click.command("reframe")
@click.argument("source", metavar="CLIP", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--aspect", required=True, type=parse_aspect, metavar="W:H", help="Such as 9:16, or 1."
)
@click.option(
    "-o",
    "--output",
    metavar="OUT",
    type=click.Path(path_type=Path),
    help="A .mp4, .mov, .mkv or .webm file.  [default: reframed/<stem>.mp4, or none with --json]",
)
@click.option("--json", "as_json", is_flag=True, help="Print each frame's time and box.")
@click.option(
    "-m",
    "--model",
    default="video",
    show_default=True,
    metavar="NAME_OR_FILE",
    help="A video model, or a model of still images, which then gains motion and memory.",
)
@click.option(
    "--steadiness",
    type=click.FloatRange(0, 1000),
    default=1.0,
    show_default=True,
    help="Scales what a move costs. At 1000, the camera stands still in each shot.",
)
@fps_option
@overwrite_option
@threads_option
def command(source: Path, output: Path | None, as_json: bool, **options: Any) -> None:
    """Cut a clip to another aspect, following where people look, with its sound and timing.

    \b
    Examples:
      sparsal reframe clip.mp4 --aspect 9:16 -o short.mp4
      sparsal reframe clip.mp4 --aspect 1 --json > boxes.json
    """
    if not as_json:
        output = output or Path("reframed", f"{source.resolve().stem}.mp4")
    with reporting_damage(output):
        plan = reframing(source, output=output, progress=True, **options)
    if as_json:
        rows = zip(plan.times.round(6).tolist(), plan.boxes.tolist(), strict=True)
        frames = [{"time": time, "box": box} for time, box in rows]
        click.echo(json.dumps({"width": plan.size[0], "height": plan.size[1], "frames": frames}))
    if output:
        count = len(plan.boxes)
        echo(f"Wrote {count} frame{'' if count == 1 else 's'} to {output}", err=as_json)
