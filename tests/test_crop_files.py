"""Written crops: the box of `sparsal.crop`, upright, in the stored colours."""

import json
import struct
import zlib
from pathlib import Path

import numpy as np
import pytest
import tifffile
from click.testing import CliRunner
from PIL import ExifTags, Image, ImageCms

import sparsal
from sparsal._base.seals import png_chunk
from sparsal.cli import main
from sparsal.images import as_pixels

CREDIT = "© SpaceX".encode()
PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


@pytest.fixture(autouse=True)
def _in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    return CliRunner().invoke(main, ["crop", "-m", "surround", *arguments], catch_exceptions=False)


@pytest.mark.parametrize(
    ("name", "mode"),
    [
        *[("a.png", mode) for mode in ("1", "L", "P", "RGBA", "I;16")],
        *[("a.TIF", mode) for mode in ("RGB", "CMYK", "I;16", "F")],
        *[("a.jpg", "RGB"), ("a.jpeg", "CMYK"), ("a.webp", "RGBA")],
    ],
)
def test_crops_are_upright_and_keep_mode_profile_and_credit(photo, name, mode):
    exif = Image.Exif()
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.Artist: CREDIT})
    picture = Image.fromarray(photo).convert(mode if mode != "I;16" else "L")
    if mode == "I;16":
        picture = Image.fromarray(np.asarray(picture).astype(np.uint16) * 250)
    if mode == "RGBA":
        picture.putalpha(200)
    picture.save(name, exif=exif, icc_profile=PROFILE)
    assert run(name, "--aspect", "1:1").exit_code == 0
    left, top, right, bottom = sparsal.crop(name, 1, "surround")
    error = as_pixels(Path("crops", name)) - as_pixels(name)[top:bottom, left:right].astype(float)
    assert np.abs(error).mean() <= (0 if name in ("a.png", "a.TIF") else 2)
    with Image.open(Path("crops", name)) as crop:
        assert (crop.mode, crop.info["icc_profile"]) == (mode, PROFILE)
        assert crop.getexif()[ExifTags.Base.Artist].encode("latin-1") == CREDIT
    assert "1 already up to date" in run(name, "--aspect", "1").stdout
    assert "Wrote 1 crop " in run(name, "--size", "50x50").stdout
    assert as_pixels(Path("crops", name)).shape[:2] == (50, 50)


def deep_samples(photo, channels):
    """The photograph in 16 bits, with noise in the low bytes and, as a last channel, in alpha."""
    high = np.dstack([photo, np.full(photo.shape[:2], 200)])[..., 4 - channels :]
    high = photo if channels == 3 else high
    return (np.uint16(256) * high + np.random.default_rng(0).integers(0, 256, high.shape)).astype(
        np.uint16
    )


def write_deep_png(name, samples):
    height, width, channels = samples.shape
    header = struct.pack(">2I5B", width, height, 16, {2: 4, 3: 2, 4: 6}[channels], 0, 0, 0)
    rows = b"".join(b"\0" + row.tobytes() for row in samples.astype(">u2"))
    chunks = (b"IHDR", header), (b"IDAT", zlib.compress(rows, 1)), (b"IEND", b"")
    Path(name).write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(png_chunk(*each) for each in chunks))


def read_by_ffmpeg(name, layout):
    with pytest.importorskip("av").open(name) as file:
        frame = next(file.decode(video=0))
    assert frame.format.name == layout
    rows = np.frombuffer(frame.planes[0], ">u2").reshape(frame.height, -1)
    return rows[:, : frame.width * len(frame.format.components)].reshape(
        frame.height, frame.width, -1
    )


@pytest.mark.parametrize(("channels", "layout"), [(2, "ya16be"), (3, "rgb48be"), (4, "rgba64be")])
def test_a_png_keeps_its_16_bits(photo, channels, layout):
    samples = deep_samples(photo, channels)
    write_deep_png("a.png", samples)
    left, top, right, bottom = sparsal.crop("a.png", 1, "surround")
    assert run("a.png", "--aspect", "1").exit_code == 0
    assert run("a.png", "--aspect", "1", "--format", "tif").exit_code == 0
    for crop in (read_by_ffmpeg("crops/a.png", layout), tifffile.imread("crops/a.tif")):
        np.testing.assert_array_equal(crop, samples[top:bottom, left:right])
    assert "1 already up to date" in run("a.png", "--aspect", "1").stdout


@pytest.mark.parametrize(
    ("channels", "dtype", "options"),
    [
        (3, "<u2", {}),
        (3, ">u2", {"compression": "zlib", "planarconfig": "separate"}),
        (4, "<u2", {"extrasamples": ["assocalpha"]}),
        (4, "<u2", {"photometric": "separated"}),
        (2, "<u2", {"photometric": "minisblack", "extrasamples": ["unassalpha"]}),
        (3, "<f4", {}),
    ],
)
def test_a_deep_tiff_keeps_its_samples_profile_and_credit(photo, channels, dtype, options):
    samples = (deep_samples(photo, channels) / (60000 if "f" in dtype else 1)).astype(dtype)
    stored = np.moveaxis(samples, 2, 0) if "planarconfig" in options else samples
    tags = [(ExifTags.Base.Orientation, "H", 1, 6, True), (315, "s", 0, CREDIT, True)]
    options = {"photometric": "rgb", "iccprofile": PROFILE, "extratags": tags} | options
    tifffile.imwrite("a.tif", stored, **options)
    left, top, right, bottom = sparsal.crop("a.tif", 1, "surround")
    assert run("a.tif", "--aspect", "1").exit_code == 0
    with tifffile.TiffFile("crops/a.tif") as crop, tifffile.TiffFile("a.tif") as source:
        page = crop.pages.first
        np.testing.assert_array_equal(page.asarray(), np.rot90(samples, -1)[top:bottom, left:right])
        assert (page.iccprofile, page.tags[315].value.encode()) == (PROFILE, CREDIT)
        assert page.photometric == source.pages.first.photometric
        assert page.extrasamples == source.pages.first.extrasamples
    assert "1 already up to date" in run("a.tif", "--aspect", "1").stdout


def test_an_lzw_tiff_keeps_its_16_bits(photo):
    av = pytest.importorskip("av")
    samples = deep_samples(photo, 3)
    encoder = av.CodecContext.create("tiff", "w")
    encoder.height, encoder.width = photo.shape[:2]
    encoder.pix_fmt, encoder.options = "rgb48le", {"compression_algo": "lzw"}
    (packet,) = encoder.encode(av.VideoFrame.from_ndarray(samples, "rgb48le"))
    Path("a.tif").write_bytes(packet)
    left, top, right, bottom = sparsal.crop("a.tif", 1, "surround")
    assert run("a.tif", "--aspect", "1").exit_code == 0
    np.testing.assert_array_equal(tifffile.imread("crops/a.tif"), samples[top:bottom, left:right])


def test_resizing_16_bits_mixes_in_no_hidden_colour():
    samples = np.full((60, 60, 4), (1001, 2002, 3003, 65535), np.uint16)
    samples[:, 30:] = 65535, 0, 0, 0
    write_deep_png("a.png", samples)
    assert run("a.png", "--size", "20x20").exit_code == 0
    crop = read_by_ffmpeg("crops/a.png", "rgba64be")
    assert np.all(crop[:, :10, :3] == (1001, 2002, 3003))
    assert np.all(crop[:, :6, 3] == 65535) and np.all(crop[:, 14:, 3] == 0)


def test_other_formats_become_png_and_a_wrong_suffix_does_no_harm(photo):
    picture = Image.fromarray(photo)
    picture.save("a.gif")
    picture.save("a.jpg")
    Image.fromarray(photo[..., 0] * np.uint16(257)).save("b.pgm")
    picture.convert("RGBA").save("c.jpg", "PNG")
    assert run(".", "--aspect", "4:3").exit_code == 0
    assert sorted(p.name for p in Path("crops").iterdir()) == ["a.jpg", "a.png", "b.png", "c.jpg"]
    np.testing.assert_array_equal(as_pixels("crops/a.png"), as_pixels("a.gif"))
    np.testing.assert_array_equal(as_pixels("crops/b.png"), photo[..., 0] * np.uint16(257))
    assert run("b.pgm", "--aspect", "4:3", "-o", "named.jpg").exit_code == 0
    assert np.abs(as_pixels("named.jpg") - photo[..., :1].astype(int)).mean() < 2


@pytest.mark.parametrize("aspect", ["1:2", "1/2", "0,5", " 1 X 2", "0.5:1"])
def test_ways_to_write_an_aspect_and_a_box_to_keep(photo, aspect):
    Image.fromarray(photo).save("a.png")
    run("a.png", "--aspect", aspect, "--keep", "0,0,10,10")
    np.testing.assert_array_equal(as_pixels("crops/a.png"), photo[:, :120])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "Give --aspect"),
        (["--aspect", "1:0"], "not an aspect"),
        (["--size", "big"], "not a size"),
        (["--size", "99999x99999"], "over the limit"),
        (["--size", "100x100", "--aspect", "9:16"], "does not have the aspect"),
        (["--aspect", "1", "--keep", "5,5,1,1"], "not a box"),
        (["--aspect", "1:2", "--keep", "0,0,300,10"], "a.png: "),
        (["--aspect", "1", "--zoom", "0.5"], "zoom must be"),
        (["--aspect", "1", "--aspect", "2", "-o", "b.png"], "there are 2 crops"),
        (["--aspect", "1", "-o", "."], "would overwrite an input"),
    ],
)
def test_bad_arguments(photo, arguments, message):
    Image.fromarray(photo).save("a.png")
    result = run("a.png", *arguments)
    assert result.exit_code != 0
    assert message in result.stderr
    assert [path.name for path in Path().rglob("*.png")] == ["a.png"]


def test_several_shapes_have_names_of_their_own_and_match_the_json(photo):
    Image.fromarray(photo).save("a.png")
    shapes = ["--aspect", "9:16", "--aspect", "1.91", "--size", "64x64", "--zoom", "1.5"]
    record = json.loads(run("a.png", *shapes, "--json").stdout)
    assert not Path("crops").exists()
    assert (record["image"], record["width"], record["height"]) == ("a.png", 320, 240)
    assert record["focal_point"] == pytest.approx(sparsal.focal_point(photo, "surround"), abs=1e-4)
    assert "Wrote 3 crops" in run("a.png", *shapes).stdout
    assert list(record["boxes"]) == ["9x16", "1.91x1", "64x64"]
    for name in ("9x16", "1.91x1"):
        left, top, right, bottom = record["boxes"][name]
        cut = as_pixels(f"crops/a.{name}.png")
        np.testing.assert_array_equal(cut, photo[top:bottom, left:right])
    assert as_pixels("crops/a.64x64.png").shape == (64, 64, 3)


def test_json_names_a_bad_file_and_goes_on(photo):
    Image.fromarray(photo).save("b.png")
    Path("a.png").write_text("no picture")
    result = run(".", "--json")
    assert (result.exit_code, "a.png: not an image" in result.stderr) == (1, True)
    assert Path(json.loads(result.stdout)["image"]).name == "b.png"


def test_another_format_keeps_transparency_if_it_can():
    Image.new("LA", (40, 30), (0, 128)).save("a.png")
    run("a.png", "--aspect", "1", "--format", "webp")
    run("a.png", "--aspect", "1", "--format", "jpg")
    assert as_pixels("crops/a.webp")[5, 5].tolist() == pytest.approx([0, 0, 0, 128], abs=2)
    assert as_pixels("crops/a.jpg")[5, 5].tolist() == pytest.approx([127] * 3, abs=2)


@pytest.mark.parametrize(
    ("size", "zoom", "decoded"), [((100, 100), 1, 400), ((100, 600), 1, 800), ((300, 300), 3, 1600)]
)
def test_a_thumbnail_decodes_only_what_it_needs(size, zoom, decoded, monkeypatch):
    stored = Image.new("RGB", (1600, 1600), (110, 140, 110))
    stored.paste((230, 20, 20), (700, 1100, 900, 1300))
    stored.getexif()[ExifTags.Base.Orientation] = 6
    stored.save("a.jpg", exif=stored.getexif())
    widths, model = [], sparsal.load_model("surround")
    predict = type(model).prediction

    def watched(self, image, **options):
        widths.append(image.shape[1])
        return predict(self, image, **options)

    monkeypatch.setattr(type(model), "prediction", watched)
    size = (size[0] - 1, size[1])  # So that the box has a choice.
    small = np.asarray(sparsal.thumbnail(Path("a.jpg").read_bytes(), size, model, zoom=zoom))
    sparsal.crop_images("a.jpg", "crops", model=model, size=size, zoom=zoom)
    assert widths == [decoded, decoded]
    assert small.shape[1::-1] == size
    assert small[..., 0].max() > 200
    assert np.abs(as_pixels("crops/a.jpg") - small.astype(int)).mean() < 1
