"""The entry point of the `sparsal` command."""

import atexit
import gc
import sys

lazy from sparsal.cli import load_command, main


def run() -> None:
    """Imports make only lasting objects. Searching them for cycles takes a fifth of a short run."""
    gc.disable()
    for name in sys.argv[1:2]:
        load_command(name)
    gc.freeze()
    gc.enable()
    atexit.register(gc.freeze)
    main()


if __name__ == "__main__":
    run()
