"""Writing maps and pictures, atomically and sealed. `claim` their paths first.

Each file carries a note, which readers pass over. It must start with `MARK`.
"""

import io
import struct
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image
lazy from isal import isal_zlib

from sparsal._base.outputs import MARK, writing
from sparsal._base.seals import png_chunk
from sparsal._base.types import Map
from sparsal._base.unsealed import NPY_HEADER_BYTES

_BAND_PIXELS = 1 << 18
_JPEG_QUALITY = 90
_JPEG_MAX_SIDE = 65500
_TIFF_TYPE_BYTES = (0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8)


def to_levels(saliency_map: Map, white: float = 1.0) -> NDArray[np.uint8]:
    """[0, white] rounded to 0…255."""
    scaled: Map = saliency_map * np.float32(255 / white)
    np.rint(scaled, out=scaled)
    return scaled.astype(np.uint8)


def write_png(path: Path, saliency_map: Map, note: str = MARK, white: float = 1.0) -> None:
    """An 8-bit grey PNG.

    Maps are smooth, so the difference from the row above, deflated by ISA-L, is nearly as small as
    Pillow's search through filters and matches, in a fraction of the time and without the GIL.
    """
    height, width = saliency_map.shape
    step = max(1, _BAND_PIXELS // width)
    bands = (to_levels(saliency_map[top : top + step], white) for top in range(0, height, step))
    notes = [(b"tEXt", b"Comment\0" + note.encode())]
    with writing(path) as temporary, temporary.open("wb") as file:
        file.writelines(_png((width, height, 8, 0), notes, bands))


def png_bytes(
    samples: NDArray[np.uint16], color_type: int, profile: bytes | None, exif: Image.Exif
) -> bytes:
    """A PNG of (H, W, channels) samples of 16 bits, which Pillow writes only in grey."""
    height, width = samples.shape[:2]
    notes = [(b"eXIf", exif.tobytes().removeprefix(b"Exif\0\0"))]
    if profile:
        notes.append((b"iCCP", b"ICC Profile\0\0" + isal_zlib.compress(profile)))
    rows = samples.astype(">u2").reshape(height, -1).view(np.uint8)
    bands = np.array_split(rows, min(height, 1 + rows.size // _BAND_PIXELS))
    return b"".join(_png((width, height, 16, color_type), notes, bands))


def _png(
    header: tuple[int, int, int, int],
    notes: Iterable[tuple[bytes, bytes]],
    bands: Iterable[NDArray[np.uint8]],
) -> Iterator[bytes]:
    """`header` is the width, height, depth and colour type. Each band is (rows, bytes)."""
    yield b"\x89PNG\r\n\x1a\n" + png_chunk(b"IHDR", struct.pack(">2I5B", *header, 0, 0, 0))
    yield from (png_chunk(*note) for note in notes)
    yield from (png_chunk(b"IDAT", part) for part in _deflate(bands) if part)
    yield png_chunk(b"IEND", b"")


def _deflate(bands: Iterable[NDArray[np.uint8]]) -> Iterator[bytes]:
    compressor = isal_zlib.compressobj(1)
    above = np.uint8(0)
    for band in bands:
        rows = np.empty((len(band), 1 + band.shape[1]), np.uint8)
        rows[:, 0] = 2  # The filter "Up".
        rows[0, 1:] = band[0] - above
        np.subtract(band[1:], band[:-1], out=rows[1:, 1:])
        above = band[-1]
        yield compressor.compress(rows.data)
    yield compressor.flush()


def write_npy(path: Path, saliency_map: Map, note: str = MARK) -> None:
    """float32. The note follows as a second array, as NumPy's format allows."""
    with writing(path) as temporary, temporary.open("wb") as file:
        # np.save would hide the cause of a failed write, such as a full disk.
        values = np.ascontiguousarray(saliency_map)
        header = repr(np.lib.format.header_data_from_array_1_0(values)).encode()
        file.write(np.lib.format.magic(1, 0) + struct.pack("<H", NPY_HEADER_BYTES - 10))
        file.write(header.ljust(NPY_HEADER_BYTES - 11) + b"\n")
        file.write(values.data)
        np.save(file, np.bytes_(note))


def write_jpeg(path: Path, pixels: NDArray[np.uint8], note: str = MARK) -> None:
    """Write an overlay, with `note` as its comment."""
    if max(pixels.shape) > _JPEG_MAX_SIDE:
        raise ValueError(f"an overlay is a JPEG, whose sides end at {_JPEG_MAX_SIDE} pixels")
    write_picture(path, Image.fromarray(pixels), "JPEG", quality=_JPEG_QUALITY, comment=note)


def write_picture(path: Path, picture: Image.Image, kind: str, **options: Any) -> None:
    """Encode in memory: given a file, some of Pillow's encoders miss a write that falls short."""
    encoded = io.BytesIO()
    picture.save(encoded, kind, **options)
    write_encoded(path, encoded.getvalue(), kind)


def write_encoded(path: Path, contents: bytes, kind: str) -> None:
    with writing(path) as temporary:
        temporary.write_bytes(_MARK_FIRST.get(kind, bytes)(contents))


def _marked_webp(contents: bytes) -> bytes:
    """With the mark in a chunk after the header, "VP8X". Sealing sets the file's length."""
    if contents[12:16] != b"VP8X":
        return contents
    return contents[:30] + struct.pack("<4sI", b"spAL", len(MARK)) + MARK.encode() + contents[30:]


def _marked_tiff(contents: bytes) -> bytes:
    """With the mark and the file's length after the header, and every offset moved to match."""
    order, shift = "<" if contents.startswith(b"II") else ">", len(MARK) + 8
    data = bytearray(contents)

    def move(at: int, code: str = "I") -> int:
        offset: int = struct.unpack_from(order + code, data, at)[0]
        struct.pack_into(order + code, data, at, offset + shift)
        return offset

    directory = move(4)
    for entry in range(struct.unpack_from(order + "H", data, directory)[0]):
        at = directory + 2 + 12 * entry
        tag, kind, count = struct.unpack_from(order + "2HI", data, at)
        size = _TIFF_TYPE_BYTES[kind]
        values = move(at + 8) if size * count > 4 else at + 8
        for strip in range(count if tag == ExifTags.Base.StripOffsets else 0):
            move(values + size * strip, "I" if size == 4 else "H")
    return bytes(data[:8] + MARK.encode() + (len(data) + shift).to_bytes(8) + data[8:])


# These formats put their notes last, where a file that is cut short would lose them.
_MARK_FIRST: dict[str, Callable[[bytes], bytes]] = {"WEBP": _marked_webp, "TIFF": _marked_tiff}
