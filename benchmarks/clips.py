"""Real video, and how well maps of it agree with gaze and with masks of what moves."""

import csv
import functools
from collections import defaultdict
from collections.abc import Callable

import av
import numpy as np
from PIL import Image

from benchmarks.harness import data_folder
from sparsal import metrics

Predict = Callable[[np.ndarray], np.ndarray]


@functools.cache
def citius_gaze() -> dict[str, np.ndarray]:
    """For each clip, rows of (frame, x, y)."""
    gaze = defaultdict(list)
    with (data_folder() / "video" / "citius" / "gaze.csv").open() as table:
        for row in csv.DictReader(table):
            gaze[row["video"]].append([int(row[name]) for name in ("frame", "x", "y")])
    return {name: np.array(rows) for name, rows in sorted(gaze.items())}


@functools.cache
def citius_frames(name: str) -> list[np.ndarray]:
    with av.open(data_folder() / "video" / "citius" / name) as clip:
        return [frame.to_ndarray(format="rgb24") for frame in clip.decode(video=0)]


def gaze_sauc(name: str, predict: Predict) -> float:
    """The mean over frames of the exact sAUC, with all gaze of the other clips as negatives."""
    gaze = citius_gaze()
    negatives = np.concatenate([rows[:, 1:] for other, rows in gaze.items() if other != name])
    scores = []
    for number, frame in enumerate(citius_frames(name)):
        saliency, points = predict(frame), gaze[name][gaze[name][:, 0] == number, 1:]
        if len(points) > 0:
            scores.append(metrics.sauc(saliency, points, negatives))
    return float(np.mean(scores))


def pedestrians() -> list[tuple[np.ndarray, np.ndarray]]:
    """Frames, and their masks: 255 moving, 0 static."""
    folder = data_folder() / "video" / "pedestrians"
    pairs = zip(
        *(sorted((folder / part).iterdir()) for part in ("input", "groundtruth")), strict=True
    )
    return [(np.asarray(Image.open(a)), np.asarray(Image.open(b).convert("L"))) for a, b in pairs]


def pixel_auc(predict: Predict) -> float:
    """The mean, over frames with something moving, of the AUC of moving against static pixels."""
    scores = []
    for frame, mask in pedestrians():
        saliency = predict(frame)
        moving, static = (np.argwhere(mask == value)[:, ::-1] for value in (255, 0))
        if len(moving) > 0:
            scores.append(metrics.sauc(saliency, moving, static))
    return float(np.mean(scores))
