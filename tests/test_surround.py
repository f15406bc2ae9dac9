import multiprocessing
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from displays import peak, pop_out, search_array
from oracles import objective, paper_counts, paper_map, plain_lasso, surround_problems
from PIL import Image

import sparsal
from sparsal import SurroundSaliency

PRESETS = [SurroundSaliency(), SurroundSaliency.paper(scales=[96])]
both_presets = pytest.mark.parametrize("model", PRESETS, ids=["tuned", "paper"])


def test_the_paper_preset_matches_a_plain_reference(photo):
    model, counts = SurroundSaliency.paper(), paper_counts([photo])
    assert (model.patch_scores(photo)[0] == counts).mean() >= 0.999
    np.testing.assert_allclose(model.predict(photo), paper_map(counts, (240, 320)), atol=2e-3)


@pytest.mark.parametrize(
    ("size", "stride", "radius", "overlap", "step", "l2", "features"),
    [
        (4, 4, 4, 0, 1, 0, None),
        (8, 4, 8, 0.5, 2, 0, None),  # Cells of 2 × 2 pixels.
        (8, 8, 12, 0, 4, 0.3, None),
        (5, 7, 3, 1, 1, 0, None),
        (6, 9, 13, 0, 1, 0, None),  # Too many atoms to share.
        (6, 4, 6, 0.5, 2, 0, 20),
        (3, 5, 4, 0, 1, 0.1, 40),
    ],
)
def test_objectives_match_a_plain_reference(
    photo, size, stride, radius, overlap, step, l2, features
):
    image = photo[90:135, 130:205]
    F = np.random.default_rng(0).normal(size=(features, 3 * size**2)) / 4 if features else None
    model = SurroundSaliency.paper(
        scales=[75],
        patch_size=size,
        stride=stride,
        surround_size=size + 2 * radius,
        overlap=overlap,
        atom_step=step,
        l1=0.1,
        l2=l2,
        transform=F,
        score="objective",
    )
    scores = model.patch_scores(image)[0]
    expected = np.full_like(scores, np.nan)
    nearest = max(1, (1 - overlap) * size)
    for row, col, x, D in surround_problems([image / 255], size, stride, radius, nearest, step):
        if features:
            x, D = F @ x, D @ F.T
        expected[row, col] = objective(x, D, plain_lasso(x, D, 0.1, l2), 0.1, l2)
    np.testing.assert_allclose(scores, expected, rtol=1e-3)


def test_whitening_mirrored_edges_and_the_logarithm_match_a_plain_reference(photo):
    image = photo[90:135, 130:205]
    colors = image.reshape(-1, 3) / 255
    variances, axes = np.linalg.eigh(np.cov(colors.T, bias=True))
    matrix = (0.5 * np.eye(3) + 0.5 / 3) @ axes * (0.25 / np.sqrt(variances + 0.015**2)) @ axes.T
    whitened = ((colors - colors.mean(axis=0)) @ matrix.T).reshape(image.shape)
    scores = SurroundSaliency(scales=[75]).patch_scores(image)[0]
    mirrored = np.pad(whitened, ((4, 7), (4, 5), (0, 0)), "symmetric")  # To whole patches.
    expected = np.full(np.add(scores.shape, 2), np.nan)
    for row, col, x, D in surround_problems([mirrored], 4, 4, 4, 4):
        score = objective(x, D, plain_lasso(x, D, 0.02), 0.02) + 0.004 * x @ x / 2
        expected[row, col] = np.log1p(score / 0.02)
    np.testing.assert_allclose(scores, expected[1:-1, 1:-1], atol=1e-3)


@pytest.mark.parametrize("kind", ["colour", "orientation", "size"])
@pytest.mark.parametrize("columns", [7, 8, 10])
@pytest.mark.parametrize("seed", range(5))
def test_the_odd_item_pops_out(kind, columns, seed):
    image, target, spacing = pop_out(kind, columns, seed, jitter=0.08 * (seed > 2))
    assert np.linalg.norm(peak(sparsal.predict(image, "surround")) - target) < 0.55 * spacing


@pytest.mark.parametrize("odd", [(7, 17), None], ids=["slightly tilted", "missing"])
def test_a_subtle_item_outshines_the_edges(odd):
    saliency = sparsal.predict(search_array(odd), "surround")
    assert np.linalg.norm(peak(saliency) - (485, 255)) < 25
    assert max(saliency[0].max(), saliency[-1].max()) < 0.3


@both_presets
@pytest.mark.parametrize("shape", [(1, 1), (7, 5000), (5000, 7), (3, 5, 3), (33, 47, 4)])
def test_any_size_gives_a_map_of_that_size(model, shape):
    saliency = model.predict(np.random.default_rng(0).integers(256, size=shape, dtype=np.uint8))
    assert (saliency.shape, saliency.dtype) == (shape[:2], np.float32)
    assert (saliency.min(), saliency.max()) == (0, 0 if shape == (1, 1) else 1)


@pytest.mark.parametrize("size", [1, 3, 9, 13])
def test_the_patch_size_can_be_changed_alone(size, photo):
    assert SurroundSaliency(patch_size=size, scales=[64]).predict(photo).max() == 1


@both_presets
@pytest.mark.parametrize("color", [(0, 0, 0), (255, 255, 255), (201, 7, 99)])
def test_one_colour_gives_zeros(model, color):
    assert not model.predict(Image.new("RGB", (333, 257), color)).any()


@both_presets
def test_bits_do_not_depend_on_threads(model, photo):
    expected = model.predict(photo, threads=1)
    with ThreadPoolExecutor(8) as pool:
        maps = pool.map(lambda threads: model.predict(photo, threads=threads), [1, 2, 3, None] * 2)
    assert all(np.array_equal(saliency, expected) for saliency in maps)


@pytest.mark.skipif(sys.platform != "linux", reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_child_forked_after_a_parallel_call_finishes(photo):
    expected = sparsal.predict(photo, "surround", threads=2)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        result = pool.apply_async(sparsal.predict, (photo, "surround"), {"threads": 2})
        assert np.array_equal(result.get(timeout=60), expected)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"patchsize": 8}, "unknown option 'patchsize'"),
        ({"stride": 0}, "stride must be between"),
        ({"stride": 2.5}, "stride cannot be 2.5"),
        ({"l1": -1}, "l1 must be between"),
        ({"scales": []}, "number of scales"),
        ({"score": "norm"}, "score must be one of"),
        ({"surround_size": 13}, "even number"),
        ({"surround_size": 8}, "no room for an atom"),
        ({"transform": np.eye(5)}, "transform must have"),
    ],
)
def test_bad_options_are_named(options, message):
    with pytest.raises((TypeError, ValueError), match=message):
        SurroundSaliency(**options)
