import json
import pickle

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image
from scipy import ndimage

import sparsal
from sparsal.cli import main
from sparsal.objects import draw_objects


def blobs(*peaks, shape=(90, 140)):
    y, x = np.indices(shape)
    return sum(height * np.exp(-((x - px) ** 2 + (y - py) ** 2) / 50) for px, py, height in peaks)


def decode(mask):
    inside = np.arange(len(mask["counts"])) % 2 == 1
    return np.repeat(inside, mask["counts"]).reshape(mask["size"], order="F")


@pytest.mark.parametrize("seed", range(40))
def test_regions_are_scipys_connected_components(seed):
    rng = np.random.default_rng(seed)
    noise = rng.random(rng.choice([1, 2, 17, 32, 70], 2), np.float32)
    values = ndimage.gaussian_filter(noise, rng.choice([0, 1, 4]))
    threshold = np.float32(np.quantile(values, rng.uniform(0.05, 0.8)))
    labels, count = ndimage.label(values > threshold, np.ones((3, 3)))

    objects = sparsal.proto_objects(values, threshold=threshold)
    assert sorted(labels[region.peak[::-1]] for region in objects) == list(range(1, count + 1))
    scores = [region.score for region in objects]
    assert scores == sorted(scores, reverse=True)
    for region in objects:
        mask = labels == labels[region.peak[::-1]]
        y, x = np.nonzero(mask)
        np.testing.assert_array_equal(region.mask, mask, strict=True)
        np.testing.assert_array_equal(decode(region.to_dict()["mask"]), mask)
        assert all(region.to_dict()["mask"]["counts"][1:])
        assert region.box == (x.min(), y.min(), x.max() + 1, y.max() + 1)
        assert region.score == values[mask].max() == values[region.peak[::-1]]
        assert region.area == mask.sum()
        assert region.share == pytest.approx(values[mask].sum() / values.sum(), rel=1e-4)


def test_the_default_threshold_has_the_least_variance_within_its_classes():
    values = blobs((30, 30, 1), (100, 60, 0.7)) + np.linspace(0, 0.2, 140)

    def spread(inside):
        return sum(values[part].var() * part.sum() for part in (inside, ~inside))

    found = np.any([region.mask for region in sparsal.proto_objects(values)], axis=0)
    assert spread(found) <= 1.001 * min(spread(values > t) for t in np.linspace(0.01, 0.99, 200))


@pytest.mark.parametrize(
    "form",
    [
        lambda values: values,
        lambda values: values / values.sum(),
        lambda values: 40 * values - 100,
        lambda values: np.rint(255 * values).astype(np.uint8),
        lambda values: values > 0.3,
        np.asfortranarray,
        lambda values: values.astype(np.float32)[::-1].copy()[::-1],
        np.ndarray.tolist,
    ],
)
def test_any_scale_or_layout_gives_the_strongest_first(form):
    first, second = sparsal.proto_objects(form(blobs((30, 30, 0.7), (100, 60, 1))))
    assert first.mask[60, 100]
    assert second.mask[30, 30]
    assert 0 < second.share < first.share < 1


def test_min_area_drops_specks():
    values = blobs((30, 30, 0.9))
    values[80, 5] = 1
    assert sparsal.proto_objects(values)[0].area == 1
    assert [region.peak for region in sparsal.proto_objects(values, min_area=0.001)] == [(30, 30)]


@pytest.mark.parametrize("values", [np.zeros((5, 9)), np.full((40, 40), 0.3), [[1.0]]])
def test_a_flat_map_has_no_regions(values):
    assert sparsal.proto_objects(values) == []


def test_threads_and_pickling_change_nothing():
    values = ndimage.gaussian_filter(np.random.default_rng(0).random((700, 600)), 9)
    one, three = (sparsal.proto_objects(values, threads=n) for n in (1, 3))
    assert [r.to_dict() for r in one] == [r.to_dict() for r in pickle.loads(pickle.dumps(three))]


@pytest.mark.parametrize(
    ("values", "options", "message"),
    [
        (np.full((3, 40), np.nan), {}, "NaN"),
        ([[0, np.inf]], {"threshold": 0.5}, "infinity"),
        (np.zeros((4, 4, 3)), {}, "saliency_map must have 2 dimensions"),
        (np.zeros((0, 4)), {}, "empty"),
        (np.eye(3), {"threshold": np.nan}, "threshold"),
        (np.eye(3), {"min_area": 50}, "min_area, a share"),
        (np.eye(3), {"threads": 0}, "threads"),
    ],
)
def test_bad_input_is_named(values, options, message):
    with pytest.raises(ValueError, match=message):
        sparsal.proto_objects(values, **options)


def test_the_picture_keeps_regions_and_dims_the_rest():
    image = np.full((90, 140), 200, np.uint8)
    objects = sparsal.proto_objects(blobs((100, 60, 1)), threshold=0.001)
    picture = draw_objects(image, objects)
    assert picture[65, 105].tolist() == [200] * 3
    assert picture[5, 5].max() < 100
    assert draw_objects(image, []).max() < 100
    with pytest.raises(ValueError, match="shape"):
        draw_objects(image[1:], objects)


def run(*arguments):
    return CliRunner().invoke(main, ["objects", "--model", "surround", *map(str, arguments)])


def test_the_command_writes_upright_regions_and_goes_past_a_bad_file(tmp_path, photo):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.fromarray(np.rot90(photo)).save(tmp_path / "turned.png", exif=exif)
    (tmp_path / "bad.jpg").write_text("not an image")
    result = run(tmp_path, "-o", tmp_path / "out", "--top", 2, "--threshold", 0.5)
    assert result.exit_code == 1
    assert "bad.jpg" in result.stderr

    record = json.loads((tmp_path / "out/turned.json").read_text())
    expected = sparsal.proto_objects(sparsal.predict(photo, "surround"), threshold=0.5)[:2]
    assert (record["image"], record["width"], record["height"]) == ("turned.png", 320, 240)
    assert record["objects"] == [region.to_dict() for region in expected] != []
    with Image.open(tmp_path / "out/turned.objects.jpg") as picture:
        assert picture.size == (320, 240)


def test_the_command_can_threshold_the_density(tmp_path, photo):
    Image.fromarray(photo).save(tmp_path / "a.png")
    assert run(tmp_path / "a.png", "-o", tmp_path, "--density").exit_code == 0
    first = json.loads((tmp_path / "a.json").read_text())["objects"][0]
    expected = sparsal.proto_objects(sparsal.load_model("surround").density(photo))[0]
    assert (first["score"], tuple(first["peak"])) == (1, expected.peak)


def test_the_command_redoes_only_what_changed(tmp_path, photo):
    Image.fromarray(photo).save(tmp_path / "a.jpg")
    arguments = (tmp_path / "a.jpg", "-o", tmp_path / "out", "--no-picture")
    assert "Wrote 1" in run(*arguments).stdout
    assert "up to date" in run(*arguments).stdout
    assert "Wrote 1" in run(*arguments, "--min-area", 0.5).stdout
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["a.json"]
    assert run(*arguments, "--threshold", "nan").exit_code == 2
