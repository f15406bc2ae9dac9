"""Agreement with pysaliency on real maps and fixations, and the adapter."""

import numpy as np
import pytest

import sparsal
from benchmarks.pysaliency_peer import METRICS, Peer, import_pysaliency


@pytest.fixture(scope="module")
def pysaliency():
    try:
        return import_pysaliency()
    except ModuleNotFoundError:
        pytest.skip("needs pysaliency")


@pytest.fixture(scope="module")
def peer(pysaliency, data_folder):
    dataset = sparsal.datasets.load(data_folder / "mit1003")[::200]
    assert len({item.shape for item in dataset}) > 1
    maps = [sparsal.predict(item.image, "surround") for item in dataset]
    maps[0] = np.rint(maps[0] * 255)  # With ties, as in a PNG file.
    return Peer(dataset, maps)


@pytest.mark.filterwarnings("ignore:divide by zero")  # pysaliency takes log(0) for KL.
@pytest.mark.parametrize("metric", METRICS)
def test_scores_equal_pysaliencys(peer, metric):
    ours, theirs = peer.pair(metric)
    np.testing.assert_allclose(ours(), theirs(), rtol=0, atol=1e-6)


def test_the_adapters_give_our_maps_and_densities(pysaliency, photo):
    from sparsal.adapters import DensityModel, SaliencyMapModel

    model = sparsal.load_model("surround")
    stimuli = pysaliency.Stimuli([photo])
    x, y = np.array([[160.0, 20], [100, 30]])
    fixations = pysaliency.Fixations.create_without_history(x, y, [0, 0], [0, 0])
    nss = sparsal.metrics.nss(model.predict(photo), np.column_stack([x, y]))
    assert SaliencyMapModel("surround").NSS(stimuli, fixations) == pytest.approx(nss)
    density = np.exp(DensityModel(model, caching=False).log_density(photo))
    np.testing.assert_allclose(density, model.density(photo), rtol=1e-4)
