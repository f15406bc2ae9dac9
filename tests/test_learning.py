import pickle

import numpy as np
import pytest
from oracles import objective, plain_lasso

import sparsal


def planted(n=3000, dim=16, atoms=20, dtype=np.float32, positive=False):
    rng = np.random.default_rng(0)
    D = rng.normal(size=(atoms, dim))
    codes = rng.normal(size=(n, atoms)) * (rng.random((n, atoms)) < 0.1)
    if positive:
        D, codes = np.maximum(D, 0), np.abs(codes)
    D /= np.linalg.norm(D, axis=1, keepdims=True)
    return (codes @ D).astype(dtype), D


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize("positive", [False, True])
def test_it_recovers_a_planted_dictionary(dtype, positive):
    X, truth = planted(dtype=dtype, positive=positive)
    D = sparsal.learn_dictionary(
        X,
        28,
        0.1,
        iterations=200,
        batch_size=128,
        positive=positive,
        positive_atoms=positive,
        threads=1,
    )
    assert D.dtype == dtype
    assert np.linalg.norm(D, axis=1).max() <= 1 + 1e-6
    assert not positive or D.min() >= 0
    assert np.abs(truth @ D.T).max(axis=1).min() > 0.97


def test_steps_match_a_plain_reference_with_batches_of_unequal_size():
    rng = np.random.default_rng(0)
    D = rng.normal(size=(30, 7))
    D /= np.linalg.norm(D, axis=1, keepdims=True)
    learner = sparsal.DictionaryLearner(30, 0.1, 0.05, start=D)
    A, B, seen = np.zeros((30, 30)), np.zeros((30, 7)), 0
    for size in (120, 3, 40):
        X = rng.normal(size=(size, 7))
        codes = np.array([plain_lasso(x, D, 0.1, 0.05) for x in X])
        before, after = (n**2 * (n + 40 * 30) ** 8 for n in (seen, seen + size))
        keep, seen = before / after, seen + size
        A = keep * A + (1 - keep) * codes.T @ codes / size
        B = keep * B + (1 - keep) * codes.T @ X / size
        for j in range(30):
            atom = D[j] + (B[j] - A[j] @ D) / A[j, j]
            D[j] = atom / max(1, np.linalg.norm(atom))
        np.testing.assert_allclose(learner.partial_fit(X).dictionary, D, atol=1e-8)


def test_unused_atoms_are_drawn_again_from_the_data():
    X = np.c_[planted()[0], np.zeros(3000, np.float32)]
    start = np.eye(17)[[0, 1, 2, 16, 16]] * [[1], [1], [1], [1], [0]]
    D = sparsal.learn_dictionary(X, 5, 0.1, start=start, iterations=5)
    assert not D[:, 16].any()
    assert sparsal.lasso(X, D, 0.1).any(axis=0).all()


def test_a_tiny_batch_leaves_the_atoms_that_it_does_not_use():
    learner = sparsal.DictionaryLearner(8, 0.1, start=np.eye(8)).partial_fit(np.eye(8)[:1])
    assert np.array_equal(learner.dictionary[1:], np.eye(8)[1:])


def test_seed_alone_decides_the_bits(tmp_path):
    X = np.round(20 * planted(dim=80, dtype=float)[0])
    np.save(tmp_path / "x.npy", X.astype(np.int16))

    def learn(signals=X, **options):
        return sparsal.learn_dictionary(signals, 70, 2, iterations=4, **options)

    assert np.array_equal(learn(threads=1), learn(threads=3))
    assert np.array_equal(learn(), learn(np.load(tmp_path / "x.npy", mmap_mode="r")))
    assert not np.array_equal(learn(), learn(seed=1))


def test_a_stream_learns_as_well_as_an_array_and_reports_progress():
    X, _ = planted()
    calls = []
    stream = (batch for _ in range(9) for batch in np.array_split(X, 23))
    streamed = sparsal.learn_dictionary(
        stream, 24, 0.1, progress=lambda *a: calls.append(a), threads=1
    )
    assert calls[-1] == (207, None)
    whole = sparsal.learn_dictionary(
        X, 24, 0.1, iterations=207, batch_size=130, progress=lambda *a: calls.append(a), threads=1
    )
    assert calls[207:] == [(done, 207) for done in range(1, 208)]
    costs = [objective(X, D, sparsal.lasso(X, D, 0.1), 0.1).mean() for D in (streamed, whole)]
    assert costs[0] == pytest.approx(costs[1], rel=0.03)


def test_a_pickled_learner_goes_on_exactly():
    X, _ = planted()
    learner = sparsal.DictionaryLearner(24, 0.1).partial_fit(X[:1000])
    copy = pickle.loads(pickle.dumps(learner))
    assert np.array_equal(copy.partial_fit(X).dictionary, learner.partial_fit(X).dictionary)


@pytest.mark.parametrize("X", [np.zeros((5, 4)), np.ones((1, 4))])
def test_too_few_or_zero_signals_give_finite_atoms(X):
    assert np.isfinite(sparsal.learn_dictionary(X, 9, 0.1, iterations=30)).all()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"X": [[1, 2], [np.nan, 0]]}, "X must be finite.*row 1"),
        ({"X": np.zeros((0, 2))}, "no signals"),
        ({"X": iter([])}, "no signals"),
        ({"atoms": 0}, "atoms must be"),
        ({"batch_size": 0}, "batch_size must be"),
        ({"start": np.eye(2)}, "start has 2 rows but atoms is 3"),
        ({"threads": 0}, "threads must be"),
    ],
)
def test_errors_name_the_argument(change, message):
    with pytest.raises(ValueError, match=message):
        sparsal.learn_dictionary(**{"X": [[1, 2]], "atoms": 3, "l1": 0.1, **change})
