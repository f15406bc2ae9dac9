"""Li et al.'s model: a patch is salient if the patches around it code it badly."""

from typing import Any, Self, Unpack

from sparsal import _core
from sparsal._base.types import ImageLike, Map
from sparsal.images import as_pixels
from sparsal.models.base import Model
lazy from sparsal.models.options import SurroundOptions


class SurroundSaliency(Model):
    """Saliency without training. With no options it is the preset `surround`.

    Lengths are pixels of the resized image, and `.options` shows the values in use.

    Options:
        scales: The long sides to which the image is resized. Their scores are averaged.
        patch_size, stride: Of the square centre patches.
        surround_size: The side of the square in which a patch's atoms lie; 0 for 3·patch_size.
        overlap: Atoms are offset, along x or y, by at least (1 − overlap)·patch_size.
        atom_step: Their offsets are multiples of this.
        mirror_edges: Whether atoms may reach past the image's edges, into its mirror image.
        l1, l2: The penalties of the Lasso (the paper's λ) and of the elastic net.
        transform: F, (features, 3·patch_size²), on patches flattened as (y, x, channel).
        color: "rgb", or "whitened" for each image.
        color_floor: Whitening does not amplify deviations below this, on the scale [0, 1].
        chroma: The weight of colour against brightness, after whitening.
        score: The "count" of nonzeros, or the Lasso's "objective".
        energy_weight: A score gains this times ½‖Fx‖², the objective with no surround.
        log_knee: If above 0, a score then becomes log(1 + score / log_knee).
        context_scales: Tiny long sides, at which an item unlike its neighbours pops out.
        context_radius, context_step: How far the surround reaches there, and its atom_step.
        context_weight: How much those scales count.
        border: The share of each side that is zeroed.
        blur: The deviation of the final blur, at the largest scale.
    """

    _native: _core.surround.SurroundSaliency

    def __init__(self, **options: Unpack[SurroundOptions]) -> None:
        self._native = _core.surround.SurroundSaliency(dict(options))

    @classmethod
    def paper(cls, **options: Unpack[SurroundOptions]) -> Self:
        """The paper's settings, the preset `surround-paper`, with any of them changed."""
        settings: Any = _core.surround.SurroundSaliency.paper_options() | options
        return cls(**settings)

    @property
    def options(self) -> dict[str, Any]:
        """Every option's value."""
        return self._native.options()

    def patch_scores(self, image: ImageLike, *, threads: int | None = None) -> list[Map]:
        """For each scale, the (rows, cols) scores of its patches, before they are spread."""
        return self._native.patch_scores(as_pixels(image), threads)
