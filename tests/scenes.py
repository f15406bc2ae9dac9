"""Made-up eye-tracking data: people look at the red disc and ignore the blue one."""

import numpy as np
from PIL import Image

import sparsal

HEIGHT, WIDTH, RADIUS = 72, 96, 7
# Small enough to train in a fraction of a second.
QUICK = {"grid": 16, "atoms": 12, "samples": 3000, "iterations": 10, "tuning_steps": 100}


def scene(seed):
    """RGB pixels, and the (x, y) centres of the red disc and of the blue one."""
    random = np.random.RandomState(seed)
    pixels = random.randint(110, 140, (HEIGHT, WIDTH, 1)).repeat(3, 2).astype(np.uint8)
    y, x = np.mgrid[:HEIGHT, :WIDTH]
    centres = np.column_stack([random.permutation([22, 70]), [36, 36]]) + random.randint(
        -12, 13, (2, 2)
    )
    for (cx, cy), color in zip(centres, [(220, 30, 30), (30, 30, 220)], strict=True):
        pixels[np.hypot(x - cx, y - cy) <= RADIUS] = color
    return pixels, *centres


def fixations_on(centre, seed):
    return centre + np.random.RandomState(seed).uniform(-5, 5, (20, 2))


def study(count=12, look_at="red"):
    scenes = [scene(seed) for seed in range(count)]
    centres = [red if look_at == "red" else blue for _, red, blue in scenes]
    points = [fixations_on(centre, seed) for seed, centre in enumerate(centres)]
    return sparsal.datasets.from_arrays([pixels for pixels, _, _ in scenes], points)


def write_study(folder, count=8):
    """The study as a folder of images with a fixation table."""
    folder.mkdir()
    lines = ["image,x,y"]
    for number, item in enumerate(study(count)):
        Image.fromarray(item.image).save(folder / f"{number}.png")
        lines += [f"{number}.png,{x:.2f},{y:.2f}" for x, y in item.fixations]
    (folder / "fixations.csv").write_text("\n".join(lines))
    return folder


def peak(saliency):
    """(x, y) of a map's largest value."""
    return np.array(np.unravel_index(saliency.argmax(), saliency.shape)[::-1])


def finds(model, disc, seed=100):
    pixels, red, blue = scene(seed)
    return np.hypot(*(peak(model.predict(pixels)) - {"red": red, "blue": blue}[disc])) <= RADIUS + 2


def redness(rgb, gain=1.0):
    """A feature of the user's own."""
    return gain * (rgb[..., 0] - rgb[..., 2])
