"""From a decoded picture to what a player shows of it, by FFmpeg's filters."""

import struct
from collections.abc import Sequence

import av
from av.filter import Graph
from av.video.reformatter import ColorTrc

from sparsal._base.types import Pixels
from sparsal.footage.clips import Size
from sparsal.footage.fields import source_of

type Filter = tuple[str, str]  # A name and its arguments.

_BT709, _UNSPECIFIED = 1, 2  # FFmpeg's numbers for colour matrices.

# From a signal v in [0, 1] to light, as a share of 1000 cd/m² (BT.2100; HLG's display gamma is
# applied to each channel).
_HDR_CURVES = {
    ColorTrc.SMPTE2084: "10*pow(max(pow(v,0.0126833)-0.8359375,0)"
    "/(18.8515625-18.6875*pow(v,0.0126833)),6.2773946)",
    ColorTrc.ARIB_STD_B67: "pow(if(lte(v,0.5),v*v/3,(exp((v-0.55991073)/0.17883277)+0.28466892)/12)"
    ",1.2)",
}
_BT2020_TO_709 = "1.6605:-0.5876:-0.0728:0:-0.1246:1.1329:-0.0083:0:-0.0182:-0.1006:1.1187"
# Light up to half of reference white (203 cd/m², BT.2408) is kept; the rest rolls off towards 1.
_TONE_CURVE = "pow(if(lte(v,0.1015),v/0.203,1-0.05075/v),1/2.2)"
_OVER_WHITE: list[Filter] = [  # FFmpeg blends over black.
    ("format", "rgba"),
    ("negate", ""),
    ("scale", "alphablend=uniform_color"),
    ("format", "rgb24"),
    ("negate", ""),
]


class Converter:
    """Shows a stream's pictures upright, at the first one's size and in standard range."""

    def __init__(self, first: av.VideoFrame, stream: av.VideoStream) -> None:
        self._stored = first.width, first.height
        margins = stream.cctx.coded_side_data.get("frame_cropping", bytes(16))
        top, bottom, left, right = struct.unpack("<4I", margins)  # A clean aperture.
        width, height = first.width - left - right, first.height - top - bottom
        if min(width, height) < 1:
            width, height, left, top = *self._stored, 0, 0
        turns = _upright_filters(first)
        self.sideways = bool(turns) and turns[0][0] == "transpose"
        self.size: Size = (height, width) if self.sideways else (width, height)
        self._geometry = [("crop", f"{width}:{height}:{left}:{top}:exact=1"), *turns]
        self._built_for: object = None

    def rgb(self, picture: av.VideoFrame, long_side: int | None = None) -> Pixels:
        """The whole picture, shrunk to `long_side` if it is larger; RGBA if it shows through."""
        if _has_alpha(picture):  # Shrinking would mix hidden colours in.
            self._prepare(picture, self.size, self.size, "rgba")
            pixels = self._run(picture).to_ndarray()
            return pixels if pixels[..., 3].min() < 255 else pixels[..., :3].copy()
        scale = min(1, long_side / max(self.size)) if long_side else 1
        width, height = (max(1, round(side * scale)) for side in self.size)
        self._prepare(picture, self.size, (width, height), "rgb24")
        return self._run(picture).to_ndarray()

    def part(self, picture: av.VideoFrame, box: Sequence[int]) -> av.VideoFrame:
        """The box (left, top, right, bottom) as opaque 8-bit BT.709, as most video is already."""
        left, top, right, bottom = box
        size = right - left, bottom - top
        self._prepare(picture, size, size, "yuv420p")
        self._window.process_command("x", str(left))
        self._window.process_command("y", str(top))
        return self._run(picture)

    def _run(self, picture: av.VideoFrame) -> av.VideoFrame:
        self._graph.vpush(picture)
        return self._graph.vpull()

    def _prepare(self, picture: av.VideoFrame, window: Size, size: Size, layout: str) -> None:
        """Builds the filters, and again whenever a stream changes its size or colours."""
        stored = picture.width, picture.height
        if picture.colorspace == _UNSPECIFIED and (stored[0] >= 1280 or stored[1] > 576):
            picture.colorspace = _BT709  # As players assume of HD; FFmpeg assumes BT.601.
        source = source_of(picture)
        if self._built_for == (job := (source, picture.color_trc, window, size, layout)):
            return
        before = [("buffer", source)]
        if _has_alpha(picture) and layout != "rgba":
            before += _OVER_WHITE
        if stored != self._stored:
            before.append(_scale(self._stored, "bilinear"))
        after = [_scale(size, "area")] if size != window else []
        after += _tone_mapping(picture.color_trc)
        colors = ":out_color_matrix=bt709:out_range=tv" if layout == "yuv420p" else ""
        after += [("scale", f"flags=bilinear{colors}"), ("format", layout), ("buffersink", "")]

        self._graph = graph = Graph()
        graph.threads = 1
        self._window = graph.add("crop", f"{window[0]}:{window[1]}:0:0:exact=1")
        head, tail = (
            [graph.add(*step) for step in part] for part in (before + self._geometry, after)
        )
        graph.link_nodes(*head, self._window, *tail).configure()
        self._built_for = job


def _has_alpha(picture: av.VideoFrame) -> bool:
    return picture.format.has_palette or any(part.is_alpha for part in picture.format.components)


def _scale(size: Size, method: str) -> Filter:
    return "scale", f"{size[0]}:{size[1]}:flags={method}"


def _tone_mapping(transfer: int) -> list[Filter]:
    """The `scale` filter can do this too, but takes seconds to start and darkens the picture."""

    def lookup(curve: str) -> Filter:
        level = f"'65535*clip({curve.replace('v', '(val/65535)')},0,1)'"
        return "lutrgb", f"r={level}:g={level}:b={level}"

    for known, curve in _HDR_CURVES.items():
        if transfer == known:
            to_709 = "colorchannelmixer", _BT2020_TO_709
            return [("format", "gbrp16|gbrap16"), lookup(curve), to_709, lookup(_TONE_CURVE)]
    return []


def _upright_filters(picture: av.VideoFrame) -> list[Filter]:
    """The display matrix moves (x, y) to (a·x + c·y, b·x + d·y): a transposition and flips."""
    matrix = picture.side_data.get("DISPLAYMATRIX")
    if matrix is None:
        return []
    a, b, _, c, d = struct.unpack_from("=5i", bytes(matrix))
    sideways = abs(b) > abs(a)
    across, down = (c, b) if sideways else (a, d)
    steps = {
        ("transpose", "cclock_flip"): sideways,
        ("hflip", ""): across < 0,
        ("vflip", ""): down < 0,
    }
    return [step for step, needed in steps.items() if needed]
