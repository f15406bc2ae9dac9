"""Pictures and sound as cameras and editors write them are read as a player shows them."""

import struct
from fractions import Fraction

import numpy as np
import pytest

from sparsal.video import map_video, open_video

av = pytest.importorskip("av")


def encode(path, frames, codec="h264", *, sound=None, first=0, **settings):
    """20 frames a second, from frame `first`. `sound` is a codec and a rate: a tone that sounds
    in the second half of every 0.4 s since frame `first`."""
    with av.open(str(path), "w") as container:
        video = container.add_stream(codec, 20)
        size = {"width": frames[0].width, "height": frames[0].height, "pix_fmt": "yuv420p"}
        for name, value in (size | settings).items():
            setattr(video.cctx, name, value)
        if sound:
            track, rate = container.add_stream(*sound, layout="mono"), sound[1]
            times = np.arange(rate * len(frames) // 20) / rate
            tone = np.sin(4000 * times) * (times % 0.4 > 0.2) / 2
            samples = av.AudioFrame.from_ndarray(np.float32([tone]), "fltp", "mono")
            samples.rate, samples.pts = rate, rate * first // 20
            container.mux(track.encode(samples) + track.encode(None))
        for index, frame in enumerate(frames, first):
            frame.pts, frame.time_base = index, Fraction(1, 20)
            container.mux(video.encode(frame))
        container.mux(video.encode(None))
    return path


def blank(count):
    return [av.VideoFrame.from_ndarray(np.full((32, 48, 3), 90, np.uint8)) for _ in range(count)]


def first_pixels(path, **options):
    with open_video(path, **options) as clip:
        return next(iter(clip)).pixels


def onsets(path):
    """The seconds from the first picture at which the tone starts."""
    with av.open(str(path)) as container:
        frames = list(container.decode(video=0, audio=0))
    start = min(frame.time for frame in frames if isinstance(frame, av.VideoFrame))
    loud = np.concatenate([
        frame.time - start + np.flatnonzero(np.abs(frame.to_ndarray()[0]) > 0.2) / frame.rate
        for frame in frames
        if isinstance(frame, av.AudioFrame)
    ])  # fmt: skip
    return loud[np.diff(loud, prepend=-1) > 0.1].tolist()


@pytest.mark.parametrize("suffix", [".mp4", ".mkv", ".webm"])
@pytest.mark.parametrize("starts", [(100, 100, 100), (100, 9000, 40)], ids=["back", "forth"])
def test_joined_recordings_keep_their_sound_in_step(tmp_path, starts, suffix):
    parts = [
        encode(tmp_path / "part.ts", blank(16), sound=("aac", 48000), first=first).read_bytes()
        for first in starts
    ]
    (tmp_path / "in.ts").write_bytes(b"".join(parts))
    assert map_video(tmp_path / "in.ts", tmp_path / f"out{suffix}", "surround") == 48
    assert onsets(tmp_path / f"out{suffix}") == pytest.approx(0.2 + 0.4 * np.arange(6), abs=0.025)


@pytest.mark.parametrize("suffix", [".mp4", ".mkv", ".webm"])
@pytest.mark.parametrize(("hidden", "expected"), [(0, [0.2, 0.6, 1]), (13, [0, 0.35])])
def test_sound_starts_where_an_edit_list_says(tmp_path, hidden, expected, suffix):
    source = encode(tmp_path / "in.mp4", blank(24), sound=("aac", 16000), first=-hidden)
    assert map_video(source, tmp_path / f"out{suffix}", "surround") == 24 - hidden
    assert onsets(tmp_path / f"out{suffix}") == pytest.approx(expected, abs=0.01)


def test_sound_that_the_container_refuses_is_encoded_anew(tmp_path):
    source = encode(tmp_path / "in.mkv", blank(16), sound=("mp3", 11025))
    map_video(source, tmp_path / "out.mp4", "surround")
    assert onsets(tmp_path / "out.mp4") == pytest.approx(onsets(source), abs=0.01)


def flat(signal, size, weights, bits=8):
    """R'G'B' in [0, 1] as limited-range Y'CbCr with these weights of red and blue."""
    red, blue = weights
    luma = np.dot([red, 1 - red - blue, blue], signal)
    chroma = (signal[2] - luma) / (1 - blue), (signal[0] - luma) / (1 - red)
    frame = av.VideoFrame(*size, "yuv420p" if bits == 8 else "yuv420p10le")
    levels = [16 + 219 * luma, *(128 + 112 * np.array(chroma))]
    for plane, level in zip(frame.planes, levels, strict=True):
        np.frombuffer(plane, "u1" if bits == 8 else "<u2")[:] = round(level * 2 ** (bits - 8))
    return frame


@pytest.mark.parametrize("long_side", [None, 100])
@pytest.mark.parametrize(
    ("size", "weights"), [((720, 1280), (0.2126, 0.0722)), ((720, 576), (0.299, 0.114))]
)
def test_untagged_colors_follow_the_size(tmp_path, size, weights, long_side):
    color = (210, 40, 90)
    source = encode(tmp_path / "in.mkv", [flat(np.divide(color, 255), size, weights)], "ffv1")
    assert first_pixels(source, long_side=long_side)[9, 9].tolist() == pytest.approx(color, abs=4)


@pytest.mark.parametrize("transfer", [16, 18], ids=["PQ", "HLG"])
def test_hdr_is_tone_mapped(tmp_path, transfer):
    def shown(linear):
        to_2020 = [[0.6274, 0.3293, 0.0433], [0.0691, 0.9195, 0.0114], [0.0164, 0.088, 0.8956]]
        nits = 203 * np.dot(to_2020, linear)
        power, scene = (nits / 10000) ** 0.1593, (nits / 1000) ** (1 / 1.2)
        pq = ((0.8359 + 18.8516 * power) / (1 + 18.6875 * power)) ** 78.844
        high = 0.17883 * np.log(np.maximum(12 * scene - 0.28467, 1e-9)) + 0.55991
        signal = pq if transfer == 16 else np.where(scene < 1 / 12, np.sqrt(3 * scene), high)
        frame = flat(signal, (32, 32), (0.2627, 0.0593), 10)
        tags = {"colorspace": 9, "color_primaries": 9, "color_trc": transfer, "color_range": 1}
        for name, value in tags.items():
            setattr(frame, name, value)
        path = encode(tmp_path / "in.mkv", [frame], "ffv1", pix_fmt="yuv420p10le", **tags)
        return first_pixels(path)[9, 9]

    skin = np.array([0.45, 0.25, 0.15])
    assert shown(skin) == pytest.approx(255 * skin ** (1 / 2.2), abs=4)
    assert 215 < shown([1, 1, 1])[0] < shown([2, 2, 2])[0] < shown([4, 4, 4])[0]


@pytest.mark.parametrize(
    ("name", "codec", "layout"),
    [("in.mov", "qtrle", "argb"), ("in.webm", "libvpx-vp9", "yuva420p")],
)
def test_transparency_is_kept_as_in_images(tmp_path, name, codec, layout):
    pixels = np.zeros((32, 48, 4), np.uint8)
    pixels[:, :16], pixels[:, 16:32], pixels[:, 32:] = (
        (0, 0, 0, 255),
        (0, 0, 0, 128),
        (200, 0, 0, 0),
    )
    frame = av.VideoFrame.from_ndarray(pixels, "rgba")
    shown = first_pixels(encode(tmp_path / name, [frame], codec, pix_fmt=layout))
    assert shown[16, 8::16] == pytest.approx(pixels[16, 8::16], abs=5)
    pixels[..., 3] = 255
    frame = av.VideoFrame.from_ndarray(pixels, "rgba")
    assert first_pixels(encode(tmp_path / name, [frame], codec, pix_fmt=layout)).shape[2] == 3


def test_a_clean_aperture_shows_only_its_part(tmp_path):
    pixels = np.random.default_rng(0).integers(256, size=(32, 48, 3), dtype=np.uint8)
    path = encode(tmp_path / "in.mov", [av.VideoFrame.from_ndarray(pixels)], "png", pix_fmt="rgb24")
    data = bytearray(path.read_bytes())
    aperture = struct.pack(">I4s8i", 40, b"clap", 20, 1, 10, 1, 4, 1, -3, 1)  # Off centre.
    start = data.rindex(b"moov") - 4
    for box in (b"moov", b"trak", b"mdia", b"minf", b"stbl", b"stsd", b"png "):
        start = data.index(box, start) - 4
        end = start + int.from_bytes(data[start : start + 4])
        data[start : start + 4] = (end - start + len(aperture)).to_bytes(4)
    path.write_bytes(data[:end] + aperture + data[end:])
    np.testing.assert_array_equal(first_pixels(path), pixels[8:18, 18:38])


@pytest.mark.parametrize(("codec", "suffix"), [("h264", ".mp4"), ("mpeg2video", ".ts")])
def test_interlaced_video_is_read_without_combs(tmp_path, codec, suffix):
    def bar(moment):
        pixels = np.zeros((64, 192, 3), np.uint8)
        pixels[:, 10 * moment : 10 * moment + 24] = 220
        return pixels

    graph = av.filter.Graph()
    source = graph.add("buffer", "video_size=192x64:pix_fmt=rgb24:time_base=1/20")
    steps = ("format", "yuv420p"), ("setfield", "tff"), ("buffersink", "")
    graph.link_nodes(source, *(graph.add(*step) for step in steps)).configure()
    frames = []
    for index in range(8):
        woven = bar(2 * index)
        woven[1::2] = bar(2 * index + 1)[1::2]
        graph.vpush(av.VideoFrame.from_ndarray(woven))
        frames.append(graph.vpull())
    options = {"flags": "+ildct+ilme", "qmax": "4"}
    with open_video(encode(tmp_path / f"in{suffix}", frames, codec, options=options)) as clip:
        read = list(clip)
    assert [frame.time for frame in read] == [Fraction(index, 20) for index in range(8)]
    for index, frame in enumerate(read):
        assert np.abs(frame.pixels - bar(2 * index).astype(int)).mean() < 3  # Woven, it is 11.
