"""Atomic writing. Outputs go through `outputs.writing`, which also marks them as ours."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sparsal._base.types import PathLike

_NAME_KEPT = 50  # Characters, so that a temporary name fits in 255 bytes.
_TEMPORARY = re.compile(r"\.(.+)\.[0-9a-f]{12}\.part", re.DOTALL)


@contextmanager
def atomic_path(path: PathLike) -> Iterator[Path]:
    """Yield a temporary path that replaces `path` only if the block succeeds."""
    target = Path(path)
    target.parent.mkdir(parents=True, exist_ok=True)
    temporary = target.with_name(f".{target.name[-_NAME_KEPT:]}.{os.urandom(6).hex()}.part")
    try:
        yield temporary
        temporary.replace(target)
    except BaseException as error:
        temporary.unlink(missing_ok=True)
        if isinstance(error, OSError) and error.errno and error.filename in (None, str(temporary)):
            raise OSError(error.errno, error.strerror, str(target)) from error
        raise


def remove_leftovers(folder: Path, names: Iterable[str] | None = None) -> None:
    """Delete the temporary files that a killed process left while it wrote these names, or any."""
    with suppress(OSError), os.scandir(folder) as entries:
        found = [match for entry in entries if (match := _TEMPORARY.fullmatch(entry.name))]
        wanted = {name[-_NAME_KEPT:] for name in names or ()} if found else set()
        for match in found:
            if names is None or match[1] in wanted:
                (folder / match[0]).unlink(missing_ok=True)
