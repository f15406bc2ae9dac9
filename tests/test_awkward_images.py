"""Every shipped model on the images that trip saliency libraries."""

import numpy as np
import pytest
from PIL import Image

import sparsal


@pytest.fixture(params=["surround", "surround-paper", "default", "dictionary-paper"])
def predict(request):
    return sparsal.load_model(request.param).predict


def test_sample_types_and_files_give_one_map(predict, photo, tmp_path):
    expected = predict(photo)
    exif = Image.Exif()
    exif[274] = 6
    Image.fromarray(np.rot90(photo)).save(tmp_path / "sideways.PNG", exif=exif)
    for image in (photo / np.float32(255), photo * np.uint16(257), tmp_path / "sideways.PNG"):
        np.testing.assert_array_equal(predict(image), expected)


def test_bytes_and_floats_shrink_alike_at_any_width():
    random, model = np.random.default_rng(0), sparsal.SurroundSaliency(scales=[32])
    for width in (42, 43, 127, 128, 129, 191, 257, 1001):  # Around the kernel's blocks of bytes.
        for channels in ((), (3,)):
            image = random.integers(0, 256, (70, width + 5, *channels), np.uint8)[::-1, 5:]
            expected = model.predict(image / np.float32(255))
            np.testing.assert_array_equal(model.predict(image), expected)


def test_hidden_colours_change_nothing(predict, photo):
    first = np.dstack([photo, np.full(photo.shape[:2], 255, np.uint8)])
    first[:100, :, 3] = 0
    second = first.copy()
    second[:100, :, :3] = np.random.default_rng(0).integers(0, 256, (100, 320, 3))
    np.testing.assert_array_equal(predict(first), predict(second))


@pytest.mark.parametrize("color", [(0, 0, 0), (255, 255, 255), (13, 77, 201)])
def test_one_colour_gives_zeros(predict, color):
    assert not predict(np.full((333, 517, 3), color, np.uint8)).any()


@pytest.mark.parametrize("shape", [(1, 1), (7, 5000), (5000, 7), (3, 5)])
def test_tiny_and_thin_images(predict, shape):
    values = predict(np.random.default_rng(0).integers(0, 256, (*shape, 3), np.uint8))
    assert (values.shape, values.dtype) == (shape, np.float32)
    assert 0 <= values.min() <= values.max() <= 1


def test_floats_outside_the_unit_range_are_named(predict):
    with pytest.raises(ValueError, match=r"\[0, 255\]"):
        predict(np.array([[0.0, 255.0]]))


@pytest.mark.parametrize("colors", [["white"], ["black"], ["white", "black"]], ids=str)
def test_logos_on_transparency_are_found_whatever_their_colour(predict, colors):
    picture = Image.new("RGBA", (320, 240))
    for index, color in enumerate(colors):
        picture.paste(color, (220 - 160 * index, 60, 250 - 160 * index, 90))
    values = predict(picture)
    for index in range(len(colors)):
        assert values[50:100, 210 - 160 * index : 260 - 160 * index].max() > 0.5
