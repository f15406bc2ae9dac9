"""Running one function over many items: on threads, or on any `concurrent.futures.Executor`."""

import itertools
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, contextmanager
lazy from concurrent.futures import CancelledError, Executor, Future, ThreadPoolExecutor

from sparsal import _core
from sparsal._base.extras import import_extra

# Tasks submitted ahead of the oldest unfinished one, which bounds the memory of waiting results.
_AHEAD_PER_THREAD = 8
_AHEAD_ON_EXECUTOR = 512
_CONNECT_SECONDS = 10


def thread_count(threads: int | None) -> int:
    """`threads`, checked; for None, all usable cores."""
    if threads is None:
        return int(_core.build_info()["threads"])
    if threads < 1:
        raise ValueError(f"threads must be at least 1, not {threads}")
    return threads


def ordered_map[Item, Result](
    function: Callable[[Item], Result],
    items: Iterable[Item],
    executor: Executor | None = None,
    *,
    threads: int | None = None,
) -> Generator[Result]:
    """Yield `function(item)` for each item in order, with a bounded number of tasks under way.

    Without an `executor`, `threads` items run at once, so `function` should use one thread. For
    processes or a cluster it must be picklable, and its paths absolute. A task's exception, Ctrl-C
    or closing the generator cancels the tasks that have not started.
    """
    workers = thread_count(threads)
    if executor is not None:
        yield from _submit_ahead(function, items, executor, _AHEAD_ON_EXECUTOR)
    elif workers == 1:
        yield from map(function, items)
    else:
        with ThreadPoolExecutor(workers, "sparsal") as pool:
            yield from _submit_ahead(function, items, pool, _AHEAD_PER_THREAD * workers)


def in_background[Item](items: Iterator[Item], ahead: int) -> Generator[Item]:
    """Yield `items`, none of them None, which another thread produces up to `ahead` early."""
    with ThreadPoolExecutor(1, "sparsal") as pool:
        steps = _submit_ahead(lambda _: next(items, None), itertools.count(), pool, ahead)
        with closing(steps):
            while (item := next(steps)) is not None:
                yield item


def _submit_ahead[Item, Result](
    function: Callable[[Item], Result], items: Iterable[Item], executor: Executor, ahead: int
) -> Generator[Result]:
    pending: deque[Future[Result]] = deque()
    try:
        for item in items:
            pending.append(executor.submit(function, item))
            while pending and (len(pending) >= ahead or pending[0].done()):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()


@contextmanager
def scheduler_executor(address: str | None) -> Iterator[Executor | None]:
    """An executor on the Dask scheduler at `address`; None without an address."""
    if address is None:
        yield None
        return
    distributed = import_extra("distributed", "cluster")
    with distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False) as client:
        if not client.nthreads():
            print(f"Waiting for workers to join {address}", file=sys.stderr)
        try:
            # Tasks read and write files, so Dask must not take two equal calls for one.
            yield client.get_executor(pure=False)
        except distributed.KilledWorker as error:
            raise OSError(
                "a task killed every worker that tried it, perhaps for lack of memory"
            ) from error
        except CancelledError as error:
            raise ConnectionError(f"the scheduler at {address} was lost") from error
