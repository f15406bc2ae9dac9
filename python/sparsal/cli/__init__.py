"""The `sparsal` command. Each public module here defines one subcommand, named `command`."""

import importlib
import os
import pkgutil
from typing import Any

import click

from sparsal._base.runtime import __version__
from sparsal.cli._printing import printable, tolerate_any_encoding


def _command_names() -> list[str]:
    return [m.name for m in pkgutil.iter_modules(__path__) if not m.name.startswith("_")]


def load_command(name: str) -> click.Command | None:
    if name not in _command_names():
        return None
    # Commands do their arithmetic in the core, and NumPy's threads take 50 ms to start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    command: click.Command = importlib.import_module(f"{__name__}.{name}").command
    return command


class _Commands(click.Group):
    """Imports only the subcommand that runs, and reports bad input in one line."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return _command_names()

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return load_command(cmd_name)

    def invoke(self, ctx: click.Context) -> Any:
        tolerate_any_encoding()
        try:
            return super().invoke(ctx)
        except click.ClickException as error:
            error.message = printable(error.message)  # type: ignore[misc]
            raise
        except BrokenPipeError:
            raise
        except (ValueError, OSError, ImportError) as error:
            raise click.ClickException(printable(str(error))) from error


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="sparsal")
def main() -> None:
    """Predict where people look in images and video.

    \b
    Example:
      sparsal map photo.jpg --overlay
    """
