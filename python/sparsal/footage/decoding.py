"""Reading video files with PyAV: with their timing and sound, up to any damage."""

import dataclasses
import itertools
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager, suppress
from fractions import Fraction
from pathlib import Path

import av
from av.container import InputContainer
from av.format import Flags

from sparsal.footage.clips import Clip, DamagedVideoError, Frame, Sound, damage
from sparsal.footage.clock import Clock, exact
from sparsal.footage.fields import deinterlaced
from sparsal.footage.pictures import Converter

# Twice 8K. The decoder, the stages and the encoder each hold several frames.
MAX_FRAME_PIXELS = 70_000_000
_USUAL_RATE = Fraction(25)
# FFmpeg's own decoders of these codecs pass over transparency.
_ALPHA_DECODERS = {"vp8": "libvpx", "vp9": "libvpx-vp9"}

# Makes a frame's pixels from the stream's converter, a decoded picture and its index.
type Show[Picture] = Callable[[Converter, av.VideoFrame, int], Picture]


@contextmanager
def file_clip[Picture](path: Path, threads: int, show: Show[Picture]) -> Iterator[Clip[Picture]]:
    path.stat()
    try:
        # An absolute path, so that FFmpeg cannot take a name with a colon for an address.
        container = av.open(str(path.absolute()))
    except av.FFmpegError as error:
        raise ValueError(f"{path}: not a video, or its index is lost ({error.strerror})") from error
    with container:
        reader = _Reader(path, container, threads, show)
        with closing(reader.frames()) as frames:
            first = next(frames)  # It tells the rotation, and that there is something to write.
            pixel_aspect = exact(reader.video.sample_aspect_ratio or 1)
            yield Clip(
                itertools.chain([first], frames),
                reader.video.frames or round(reader.stated_end() * reader.rate) or None,
                reader.rate,
                reader.tick,
                reader.converter.size,
                1 / pixel_aspect if reader.converter.sideways else pixel_aspect,
                reader.sound,
            )


class _Reader[Picture]:
    converter: Converter

    def __init__(
        self, path: Path, container: InputContainer, threads: int, show: Show[Picture]
    ) -> None:
        self.path, self.container, self.show = path, container, show
        video = container.streams.best("video")
        if not isinstance(video, av.VideoStream) or video.cctx is None:
            raise ValueError(f"{path}: the file holds no video that FFmpeg can decode")
        codec = video.cctx
        if codec.width * codec.height > MAX_FRAME_PIXELS:
            raise ValueError(
                f"{path}: frames of {codec.width} x {codec.height} pixels are over the limit of "
                f"{MAX_FRAME_PIXELS // 10**6} megapixels"
            )
        tags = {name.lower(): value for name, value in video.metadata.items()}
        if tags.get("alpha_mode") == "1" and codec.name in _ALPHA_DECODERS:
            created = av.CodecContext.create(_ALPHA_DECODERS[codec.name], "r")
            assert isinstance(created, av.VideoCodecContext)
            codec = created
        codec.thread_type, codec.thread_count = "AUTO", min(threads, 8)
        self.video, self.codec = video, codec
        self.rate = exact(video.average_rate or video.guessed_rate or _USUAL_RATE)
        self.tick = exact(video.time_base or 1 / self.rate)
        self.start = Fraction(container.start_time or 0, av.time_base)
        self.is_avi = container.format.name == "avi"
        can_be_joined = bool(container.format.flags & Flags.ts_discont.value)
        self.clock = Clock(self.start, self.tick, can_be_joined)
        self.sound = self._main_sound()
        self.patched: Fraction | None = None  # When the decoder first hid damage.

    def _main_sound(self) -> Sound | None:
        track = self.container.streams.best("audio")
        if not isinstance(track, av.AudioStream) or not track.cctx:
            return None
        # An edit list hides what lies before the start, but the index still shows it.
        entries = track.index_entries
        first = entries[0].timestamp * exact(track.time_base) if len(entries) else self.start
        return track, min(first - self.start, Fraction(0))

    def frames(self) -> Generator[Frame[Picture]]:
        last, count = None, 0
        try:
            for frame in self._with_durations(self._timed()):
                last, count = frame, count + 1
                yield frame
        except (av.FFmpegError, EOFError) as error:
            raise damage(self.path, last, count, getattr(error, "strerror", error)) from error
        if last is None:
            raise damage(self.path, None, 0, "the video is empty")
        if self.patched is not None:
            raise DamagedVideoError(
                f"{self.path}: read to the end, but damaged from {float(self.patched):.2f} s, "
                "so frames may be wrong or missing",
                count,
                float(last.time + last.duration),
            )

    def _with_durations(self, frames: Iterator[Frame[Picture]]) -> Iterator[Frame[Picture]]:
        """Each frame lasts until the next; the last takes the sound that follows it."""
        held, failure = None, None
        try:
            for frame in frames:
                if held:
                    yield dataclasses.replace(held, duration=frame.time - held.time)
                held = frame
        except (av.FFmpegError, EOFError) as error:
            failure = error
        if held:
            rest = self.clock.sound(to_the_end=True)
            yield dataclasses.replace(held, sound=[*held.sound, *rest])
        if failure:
            raise failure

    def _timed(self) -> Iterator[Frame[Picture]]:
        expected, origin = Fraction(0), 0
        for index, picture in enumerate(deinterlaced(self._decode())):
            # AVI stores only decoding times, which lag; FFmpeg's guesses at the others can be out
            # of order.
            stamp = picture.dts if self.is_avi else picture.pts
            if index == 0:
                self.converter = Converter(picture, self.video)
                origin = (stamp or 0) if self.is_avi else 0
            stated = None if stamp is None else (stamp - origin) * self.tick
            time = self.clock.picture_time(stated, expected)
            duration = (picture.duration or max(1, round(1 / (self.rate * self.tick)))) * self.tick
            if picture.is_corrupt and self.patched is None:
                self.patched = time
            pixels = self.show(self.converter, picture, index)
            yield Frame(pixels, f"{index:06}", time, duration, self.clock.sound())
            expected = time + duration

    def _decode(self) -> Iterator[av.VideoFrame]:
        started, end, longest = False, Fraction(0), 1 / self.rate
        for packet in self.container.demux():
            stamp = packet.dts if packet.pts is None else packet.pts
            if stamp is not None and packet.time_base:
                reached = (stamp + (packet.duration or 0)) * exact(packet.time_base) - self.start
                end, longest = max(end, reached), max(longest, reached - end)
            if self.sound and packet.stream_index == self.sound[0].index:
                self.clock.hear(packet)
            if packet.stream_index != self.video.index or not packet.size:
                continue
            try:
                pictures = self.codec.decode(packet)
            except av.FFmpegError:
                if not started:  # A recording may begin between two key frames.
                    continue
                with suppress(av.FFmpegError):
                    yield from self.codec.decode(None)
                raise
            started = started or bool(pictures)
            yield from pictures
        yield from self.codec.decode(None)
        # Most formats just end where a file was cut, so only their stated length shows it.
        if end + longest < self.stated_end():
            raise EOFError(f"the file states {float(self.stated_end()):.2f} s, but part is missing")

    def stated_end(self) -> Fraction:
        if self.is_avi:
            return self.video.frames * self.tick - self.start
        if self.video.duration:
            return self.video.duration * self.tick
        return Fraction(self.container.duration or 0, av.time_base) - self.start
