import os
import signal
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

EXAMPLES = Path(__file__).parent.parent / "examples"

# A shell's background jobs inherit an ignored Ctrl-C, and the tests of stopping would never end.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def data_folder():
    if "SPARSAL_DATA" not in os.environ:
        pytest.skip("needs real eye-tracking data: set SPARSAL_DATA to its folder")
    return Path(os.environ["SPARSAL_DATA"])


@pytest.fixture(scope="session")
def photo():
    """A read-only 320×240 RGB photograph."""
    with Image.open(EXAMPLES / "rocket.jpg") as image:
        return np.asarray(image.resize((320, 240), Image.Resampling.BILINEAR))
