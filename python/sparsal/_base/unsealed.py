"""Outputs that have no seal: those that were cut short, and those of version 0.1."""

import io
import mmap
import re
import struct
from collections import Counter
lazy import csv
lazy import json

type Contents = bytes | mmap.mmap

MARK = "sparsal output"
SEAL_BYTES = 33
# The header of an array has no room for a mark, but NumPy never pads one to this length.
NPY_HEADER_BYTES = 448

_HEAD = 1 << 16  # Marks stand within this many first bytes.
_PNG, _JPEG, _NPY = b"\x89PNG", b"\xff\xd8\xff", b"\x93NUMPY"
_MATROSKA, _SEGMENT = b"\x1a\x45\xdf\xa3", b"\x18\x53\x80\x67\x01"
_TIFF = (b"II*\0", b"MM\0*")
_JSON = re.compile(rb'\{\s*"(sparsal": "\d|stamp": "sparsal )')
_OLD_STAMP = rb"sparsal (?:(?:map|crop|objects) sha256:[0-9a-f]{64}|video frame)"
_OLD_ENDS = re.compile(  # Of a map as PNG, and as an array.
    rb"(?s)tEXtComment\0%b.{8}IEND.{4}\Z| \n%b\Z" % (_OLD_STAMP, _OLD_STAMP)
)
# The first steps of quantisation in overlays and in crops. An editor has its own.
_OLD_JPEG_STEPS = (bytes([3, 2, 2, 3, 2, 2, 3, 3]), bytes([2, 1, 1, 1, 1, 1, 2, 1]))
_OLD_METRICS = {
    *("sauc", "sauc_borji", "auc", "auc_judd", "auc_borji"),
    *("nss", "cc", "sim", "kl", "information_gain"),
}


def is_cut_short(contents: Contents) -> bool:
    """Whether a file starts as an output does, and stops before its format's end."""
    head, size = contents[:_HEAD], len(contents)
    if head.startswith(_NPY):
        padded = head[8:10] == struct.pack("<H", NPY_HEADER_BYTES - 10)
        return padded and not re.search(rb"sparsal seal \w{20}", contents[-_HEAD:])
    if _JSON.match(head):
        return not re.search(rb"(?m)^\}|\}[ \t]{80}|\}\s*\Z", contents)
    if MARK.encode() not in head and not re.search(_OLD_STAMP, head):
        return False
    if head.startswith(_PNG):
        return contents.rfind(b"IEND\xae\x42\x60\x82") < 0
    if head.startswith(_JPEG):  # No end follows the last scan.
        return contents.rfind(b"\xff\xd9") <= contents.rfind(b"\xff\xda")
    if head.startswith(b"RIFF"):
        return 8 + int.from_bytes(head[4:8], "little") > size
    if head.startswith(_TIFF):  # The mark follows the header, and the length follows the mark.
        length = int.from_bytes(head[8 + len(MARK) :][:8])
        return head[8:].startswith(MARK.encode()) and size < length + SEAL_BYTES
    if head.startswith(_MATROSKA) and (at := head.find(_SEGMENT) + len(_SEGMENT)) > len(_SEGMENT):
        return size < at + 7 + int.from_bytes(head[at : at + 7]) < 1 << 55  # Or else "unknown".
    if head[4:8] == b"ftyp":
        return _last_box_end(contents) > size
    return head.startswith(b"<!DOCTYPE html>") and contents.rfind(b"</html>") < 0


def _last_box_end(contents: Contents) -> int:
    end = 0
    while end < len(contents):
        length = int.from_bytes(contents[end : end + 4])
        if length == 1:
            length = int.from_bytes(contents[end + 8 : end + 16])
        if length < 8:  # "To the end of the file".
            return len(contents)
        end += length
    return end


def is_from_first_release(contents: Contents) -> bool:
    """Whether a file is laid out just as version 0.1 wrote it, which few editors would keep."""
    head, tail = contents[:_HEAD], contents[-_HEAD:]
    if head.startswith((_PNG, _NPY)) and _OLD_ENDS.search(tail[-256:]):
        return True
    if head.startswith(_JPEG):
        tables = head.find(b"\xff\xdb\0\x43\0") + 5
        return b"sparsal " in head and _is_old_jpeg(head, head[tables : tables + 8])
    if head.startswith((_PNG, b"RIFF", *_TIFF)) or head[4:8] == b"ftyp":
        return any(b"sparsal crop sha256:" in part for part in (head, tail))
    try:
        if head.startswith((b'{"image": ', b'{\n "sparsal": "0.1.')):
            return _is_old_json(contents[:].decode())
        if head.startswith(b"frame,seconds,duration"):
            return _is_old_times(contents[:].decode())
        if head.startswith(b"model,image,fixations,blur,"):
            return _is_old_scores(contents[:].decode())
    except ValueError, csv.Error:
        return False
    return _is_old_report(head, tail)


def _is_old_jpeg(head: bytes, steps: bytes) -> bool:
    return steps in _OLD_JPEG_STEPS and bool(re.search(_OLD_STAMP, head))


def _is_old_json(text: str) -> bool:
    record = json.loads(text)
    if "sparsal" in record:
        keys = ["sparsal", "dataset", "seed", "blurs", "definitions", "models", "differences"]
        return list(record) == keys and text.splitlines() == json.dumps(record, indent=1).split(
            "\n"
        )
    return (
        list(record) == ["image", "width", "height", "objects", "stamp"]
        and bool(re.fullmatch(_OLD_STAMP, str(record["stamp"]).encode()))
        and text.splitlines() == [json.dumps(record)]
    )


def _is_old_times(text: str) -> bool:
    header, *rows = text.splitlines()
    return header == "frame,seconds,duration" and all(
        re.fullmatch(rf"{index},-?\d+\.\d{{6}},\d+\.\d{{6}}", row) for index, row in enumerate(rows)
    )


def _is_old_scores(text: str) -> bool:
    """Every model has every image, and numbers are as Python prints them."""
    header, *rows = csv.reader(io.StringIO(text))
    return (
        set(header[4:]) <= _OLD_METRICS
        and all(len(row) == len(header) for row in rows)
        and all(cell == repr(float(cell)) for row in rows for cell in row[4:] if cell)
        and len(set(Counter(row[0] for row in rows).values())) == 1
    )


def _is_old_report(head: bytes, tail: bytes) -> bool:
    return (
        head.startswith(b'<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">')
        and b"\nsparsal 0.1.0</p>" in head
        and MARK.encode() not in head
        and tail.rstrip().endswith(b"\n</body></html>")
    )
