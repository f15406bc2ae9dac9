"""A table's columns: finding them by name, and reading them as labels or numbers."""

import itertools
import operator
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from sparsal.datasets.sheets import Row, Table, text_of

MAX_ROWS = 10_000_000  # After repeats are merged.
MISSING = ("", ".", "-", "na", "n/a", "#n/a", "nan", "null", "none")
_GROUPED = re.compile(r"[+-]?[1-9][0-9]?[.,][0-9]{3}")  # 1,024: a thousand pixels, or one?
_THOUSANDS = {
    decimal: re.compile(rf"(?<=[0-9])[{other}' \xa0\u202f](?=[0-9]{{3}}\b)")
    for decimal, other in (".,", ",.")
}


def header_key(title: str) -> str:
    """Headers are compared in lower case, without spaces and punctuation."""
    return re.sub(r"[\W_]", "", title.casefold())


def find_columns(header: Sequence[str], titles: Mapping[str, Iterable[str]]) -> dict[str, int]:
    """The place of each column that the header has, under the earliest of its titles."""
    keys = [header_key(cell) for cell in header]
    found = {
        name: next((key for key in map(header_key, own) if key in keys), None)
        for name, own in titles.items()
    }
    return {name: keys.index(key) for name, key in found.items() if key is not None}


@dataclass(frozen=True)
class Column:
    """Each row's cell, as a place among the distinct cells, so that each is parsed once."""

    cells: list[Any]
    codes: NDArray[np.int32]  # (rows,)
    lines: NDArray[np.int64]  # (rows,)

    def __getitem__(self, rows: NDArray[Any]) -> Self:
        """Some of the rows, without the cells that only the others had."""
        used, codes = np.unique(self.codes[rows], return_inverse=True)
        cells = [self.cells[code] for code in used]
        return replace(self, cells=cells, codes=codes.astype(np.int32), lines=self.lines[rows])

    def labels(self) -> NDArray[np.object_]:
        """(rows,) text."""
        labels: NDArray[np.object_] = np.array(list(map(text_of, self.cells)), object)[self.codes]
        return labels

    def among(self, words: Collection[str]) -> NDArray[np.bool_]:
        """(rows,): whether the cell is one of these lower-case words."""
        found: NDArray[np.bool_] = np.array(
            [text_of(c).casefold() in words for c in self.cells], bool
        )
        return found[self.codes]

    def numbers(self, decimal: str, *, text_is_missing: bool = False) -> NDArray[np.float64]:
        """(rows,) numbers, with NaN for an empty cell or a mark such as "-" or "NA"."""
        values = np.empty(len(self.cells))
        for code, cell in enumerate(self.cells):
            try:
                values[code] = _number(cell, decimal)
            except ValueError, TypeError:
                if not text_is_missing:
                    raise ValueError(f"{self.cite(code)} is not a number") from None
                values[code] = np.nan
        return values[self.codes]

    def cite(self, code: int) -> str:
        """A cell with the first line that holds it, for a message."""
        return f"line {self.lines[np.argmax(self.codes == code)]}: {text_of(self.cells[code])!r}"


def read_columns(
    table: Table, places: Mapping[str, int], merging: Collection[str] = ()
) -> dict[str, Column]:
    """The columns at `places`. Of neighbours that agree in `merging`, only the last stays."""
    keys = [header_key(title) for title in table.header]
    for place in places.values():
        if len(twins := [table.header[p] for p, key in enumerate(keys) if key == keys[place]]) > 1:
            raise ValueError(f"two columns have the same name: {twins[0]!r} and {twins[1]!r}")
    rows = _body(table, max(places.values()) + 1, [places[name] for name in merging])
    known: dict[str, dict[Any, int]] = {n: defaultdict(itertools.count().__next__) for n in places}
    codes = {name: [np.empty(0, np.int32)] for name in places}
    lines = [np.empty(0, np.int64)]
    for batch in itertools.batched(rows, 2048, strict=False):
        numbers, cells = zip(*batch, strict=True)
        lines.append(np.array(numbers, np.int64))
        for name, place in places.items():
            own = map(known[name].__getitem__, map(operator.itemgetter(place), cells))
            codes[name].append(np.fromiter(own, np.int32, len(batch)))
        if 2048 * (len(lines) - 2) >= MAX_ROWS:
            raise ValueError(f"it has more than the limit of {MAX_ROWS:,} rows that count")
    every = np.concatenate(lines)
    return {name: Column(list(known[name]), np.concatenate(codes[name]), every) for name in places}


def _body(table: Table, needed: int, merging: Sequence[int]) -> Iterator[tuple[int, Row]]:
    """The rows without blank ones and without the headers of exports that were joined."""
    header, width = table.header, len(table.header)
    named = max(place for place, title in enumerate(header) if title)
    key_of = operator.itemgetter(*merging) if merging else None
    held, held_key, held_length = None, None, -1
    for numbered in table.rows:
        line, row = numbered
        if key_of and len(row) == held_length and key_of(row) == held_key:
            held = numbered
            continue
        if (
            len(row) < needed
            or str(row[0]).strip(" \n\ufeff") in ("", header[0])
            or len(row) > width
        ):
            cells = [text_of(cell).removeprefix("\ufeff") for cell in row]
            if not any(cells) or cells[: named + 1] == header[: named + 1]:
                continue
            if len(row) < needed or any(cells[width:]):
                raise ValueError(
                    f"line {line} has {len(row)} fields, but the header has {named + 1}"
                )
        if held:
            yield held
        held, held_key, held_length = numbered, key_of and key_of(row), len(row)
    if held:
        yield held


def decimal_mark(columns: Iterable[Column], delimiter: str) -> str:
    """The mark that some number uses where it cannot separate thousands."""
    doubtful = None
    for column in columns:
        for code, cell in enumerate(column.cells):
            text = cell.strip() if isinstance(cell, str) else ""
            marks = [character for character in text if character in ".,"]
            if marks and text != ".":
                if not _GROUPED.fullmatch(text):
                    return marks[-1]
                if marks == [","] or delimiter == ";":
                    doubtful = doubtful or column.cite(code)
    if doubtful:
        raise ValueError(
            f"{doubtful} may have decimals or thousands; "
            "name the decimal mark with decimal= or --decimal"
        )
    return "."


def _number(cell: Any, decimal: str) -> float:
    if not isinstance(cell, str):
        return float(cell)
    text = cell.strip()
    if text.casefold() in MISSING:
        return np.nan
    whole, mark, fraction = text.replace("−", "-").partition(decimal)
    if not whole.isdigit() and _GROUPED.fullmatch(_THOUSANDS[decimal].sub(",", whole)):
        whole = _THOUSANDS[decimal].sub("", whole)
    return float(f"{whole}.{fraction}" if mark else whole)
