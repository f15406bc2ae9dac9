"""Loads the core, and with it GNU OpenMP, whose waiting is set only by the environment at load.

By default its idle threads spin for milliseconds. On a busy machine they then hold the cores that
their team needs, and a call of 20 ms takes 300.
"""

import importlib
import os


def load_core() -> None:
    """Import `sparsal._core` with a short spin, unless the user has chosen how threads wait."""
    ours = os.environ.keys().isdisjoint({"GOMP_SPINCOUNT", "OMP_WAIT_POLICY"})
    if ours:
        os.environ["GOMP_SPINCOUNT"] = "3000"
    try:
        importlib.import_module("sparsal._core")
    finally:
        if ours:
            del os.environ["GOMP_SPINCOUNT"]
