"""What every model of still images offers."""

from sparsal import _core
from sparsal._types import ImageLike, Map
from sparsal.images import as_pixels


class Model:
    """A saliency model: immutable, safe to share between threads, and picklable."""

    _native: _core.models.Model

    def predict(self, image: ImageLike, *, threads: int | None = None) -> Map:
        """The saliency map of a path, PIL image or RGB array: float32 (H, W) in [0, 1]."""
        return self._native.predict(as_pixels(image), threads)
