"""Synthetic displays in which one item differs from all the rest."""

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

KINDS = ["colour", "orientation", "tilt", "size"]
INKS = [
    ((0, 0, 0), (255, 255, 255)),
    ((255, 255, 255), (0, 0, 0)),
    ((128, 128, 128), (20, 20, 200)),
]


def pop_out(kind, columns, seed, jitter=0.0, size=(640, 480)):
    """An image, the odd item's (x, y), and the spacing of the items in pixels."""
    rng = np.random.default_rng(seed)
    background, ink = INKS[seed % 3]
    spacing, rows = size[0] / columns, round(columns * size[1] / size[0])
    odd = (rng.integers(1, rows - 1), rng.integers(1, columns - 1))
    image = Image.new("RGB", size, background)
    draw = ImageDraw.Draw(image)
    centres = {}
    for cell in np.ndindex(rows, columns):
        is_odd = cell == odd
        centre = centres[cell] = (
            np.add(cell[::-1], 0.5) + rng.uniform(-jitter, jitter, 2)
        ) * spacing
        if kind in ("orientation", "tilt"):
            angle = np.radians(90 * (seed % 2) + is_odd * (90 if kind == "orientation" else 45))
            half = 0.3 * spacing * np.array([np.cos(angle), np.sin(angle)])
            draw.line([*(centre - half), *(centre + half)], ink, round(0.14 * spacing))
        else:
            radius = spacing * (0.34 if kind == "size" and is_odd else 0.18)
            fill = ink if kind == "size" else (220, 30, 30) if is_odd else (30, 160, 30)
            draw.ellipse([*(centre - radius), *(centre + radius)], fill)
    return np.asarray(image), centres[odd], spacing


def moving_object(background, seed, frames=14, size=(320, 240), side=36):
    """Yields frames, and the (x, y) of a square of the background's own texture that crosses them.

    The background is "panning" against the square, or "waving" in place.
    """
    rng = np.random.default_rng(seed)
    width, height = size
    noise = ndimage.gaussian_filter(
        rng.random((2, height + 40, width + 6 * frames + 40, 3)), (0, 3, 3, 0)
    )
    ground, patch = np.clip(0.5 + 0.18 * (noise - noise.mean()) / noise.std(), 0, 1)
    y, x = np.mgrid[20 : height + 20, 20 : width + 20].astype(float)
    left, top = rng.integers(60, 160), rng.integers(40, height - 80)
    for t in range(frames):
        if background == "panning":
            places = [y, x + 3.4 * t]
        else:
            places = [y + 1.5 * np.sin(x / 17 + 0.6 * t), x + 2.5 * np.sin(y / 13 + 0.5 * t)]
        frame = np.dstack(
            [ndimage.map_coordinates(ground[..., c], places, order=1) for c in range(3)]
        )
        start = left + 4 * t
        frame[top : top + side, start : start + side] = patch[:side, :side]
        yield (255 * frame).astype(np.uint8), (start + side / 2, top + side / 2)


def peak(saliency):
    """The (x, y) of a map's maximum."""
    return np.array(np.unravel_index(saliency.argmax(), saliency.shape)[::-1])


def search_array(odd):
    """Upright bars. One has the half-length (dx, dy) of `odd`, or is missing."""
    image = Image.new("RGB", (640, 400), "gray")
    draw = ImageDraw.Draw(image)
    for row, col in np.ndindex(7, 11):
        x, y = 45 + 55 * col, 35 + 55 * row
        if half := odd if (row, col) == (4, 8) else (0, 18):
            draw.line((x - half[0], y + half[1], x + half[0], y - half[1]), "white", 5)
    return image
