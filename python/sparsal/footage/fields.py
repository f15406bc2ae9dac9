"""Interlaced pictures, whose odd and even rows are of different moments, made whole."""

import itertools
from collections import deque
from collections.abc import Iterable, Iterator

import av
from av.filter import Graph


def deinterlaced(pictures: Iterable[av.VideoFrame]) -> Iterator[av.VideoFrame]:
    """One picture for each, at the moment of its first field. Progressive ones pass untouched."""
    for source, run in itertools.groupby(pictures, lambda p: p.interlaced_frame and source_of(p)):
        yield from _filtered(run, source) if source else run  # noqa: B031


def source_of(picture: av.VideoFrame) -> str:
    """The arguments of a `buffer` filter that takes such pictures."""
    return (
        f"video_size={picture.width}x{picture.height}:pix_fmt={picture.format.name}:time_base=1"
        f":colorspace={picture.colorspace}:range={picture.color_range}"
    )


def _filtered(pictures: Iterator[av.VideoFrame], source: str) -> Iterator[av.VideoFrame]:
    """The filter looks one picture ahead, and rescales the times, so those are put back."""
    graph = Graph()
    graph.threads = 1
    steps = ("buffer", source), ("bwdif", "mode=send_frame"), ("buffersink", "")
    graph.link_nodes(*(graph.add(*step) for step in steps)).configure()
    waiting: deque[av.VideoFrame] = deque()

    def advance(picture: av.VideoFrame | None) -> Iterator[av.VideoFrame]:
        graph.vpush(picture)
        while len(waiting) > (picture is not None):
            whole, given = graph.vpull(), waiting.popleft()
            whole.pts, whole.dts, whole.duration = given.pts, given.dts, given.duration
            yield whole

    try:
        for picture in pictures:
            waiting.append(picture)
            yield from advance(picture)
    except av.FFmpegError, EOFError:  # The pictures before any damage count.
        yield from advance(None)
        raise
    yield from advance(None)
