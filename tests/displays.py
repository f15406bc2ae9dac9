"""Synthetic displays in which one item differs from all the rest."""

import numpy as np
from PIL import Image, ImageDraw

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
