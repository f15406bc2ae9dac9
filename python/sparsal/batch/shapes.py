"""The shapes that a job cuts, and the names that tell them apart."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple
lazy from fractions import Fraction

import numpy as np

from sparsal.models.crops import checked_size

type Size = tuple[int, int]
type Aspects = float | Sequence[float] | None
type Sizes = Size | Sequence[Size] | None


class Shape(NamedTuple):
    name: str  # Such as "9x16", "1.91x1", or for a size "256x256".
    aspect: float
    size: Size | None


def shapes_of(aspects: Aspects, sizes: Sizes) -> tuple[Shape, ...]:
    """One for each aspect and each size; but a single aspect and a single size must agree."""
    by_aspect = [] if aspects is None else [_of_aspect(a) for a in np.ravel(aspects).tolist()]
    listed: Any = [] if sizes is None else [sizes] if np.shape(sizes) == (2,) else sizes
    by_size = [_of_size(*checked_size(size)) for size in listed]
    if len(by_aspect) == len(by_size) == 1:
        aspect, (width, height) = by_aspect.pop().aspect, by_size[0].size or (0, 0)
        # Within a pixel of rounding, or half a percent, as 1200 x 628 is of 1.91:1.
        if abs(width - aspect * height) > max(1, aspect, 0.005 * width):
            raise ValueError(f"the size {width} x {height} does not have the aspect {aspect:.4g}")
    shapes = tuple(dict.fromkeys(by_aspect + by_size))
    if len({shape.name for shape in shapes}) < len(shapes):
        raise ValueError("two of the aspects and sizes would have the same name")
    return shapes


def _of_size(width: int, height: int) -> Shape:
    return Shape(f"{width}x{height}", width / height, (width, height))


def _of_aspect(aspect: float) -> Shape:
    if not isinstance(aspect, int | float | Fraction) or not 0 < aspect < math.inf:
        raise ValueError(f"aspect must be a positive number, width / height, not {aspect!r}")
    ratio = Fraction(aspect).limit_denominator(20)
    is_exact = math.isclose(ratio, aspect)
    name = f"{ratio.numerator}x{ratio.denominator}" if is_exact else f"{float(aspect):g}x1"
    return Shape(name, float(aspect), None)
