"""Spreads independent work over the machine's cores, with the standard library's process pool.

Workers are forked, so they start with whatever the caller has loaded, and the function may be a closure.
"""

import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any, TypeVar

S = TypeVar("S")
T = TypeVar("T")

_MOST_WORKERS = 8

_function: Callable[[Any], Any]
"""In a worker, what it is to call."""


def map_on_cores(
    function: Callable[[S], T], items: Sequence[S], worth_a_worker: int, first_here: bool = False
) -> list[T]:
    """`[function(item) for item in items]`, with a worker for every `worth_a_worker` items.

    The results never depend on the workers: if they die or cannot start, the rest is done here.
    `first_here` does the first item in this process, while they work. It is for a result too large to send.
    """
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else 1
    workers = min(cores, _MOST_WORKERS, len(items) // worth_a_worker)
    results = list(_from_workers(function, items, workers, first_here)) if workers > 1 else []
    return results + [function(item) for item in items[len(results) :]]


def _from_workers(
    function: Callable[[S], T], items: Sequence[S], workers: int, first_here: bool
) -> Iterator[T]:
    # Importing these costs more than checking a small run.
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import get_context

    lifeline, held = os.pipe()
    with (
        os.fdopen(lifeline, "rb"),
        os.fdopen(held, "wb") as holding,
        suppress(BrokenExecutor, NotImplementedError, OSError),
        ProcessPoolExecutor(workers, get_context("fork"), _start, (function, lifeline, held)) as pool,
    ):
        try:
            # Not `pool.map`: it cancels work on an error, which Python 3.11 mishandles as workers end.
            sent = [pool.submit(_call, item) for item in items[first_here:]]
            yield from map(function, items[:first_here])
            for done in sent:
                yield done.result()
        except BaseException:
            # Otherwise the pool would wait for work whose results nobody wants.
            holding.close()
            raise


def _start(function: Callable[[Any], Any], lifeline: int, held: int) -> None:
    """Set a worker up to end when its parent closes the pipe, which a killed parent does too."""
    from threading import Thread

    def watch() -> None:
        os.read(lifeline, 1)
        os._exit(1)

    global _function
    _function = function
    os.close(held)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    Thread(target=watch, daemon=True).start()


def _call(item: Any) -> Any:
    return _function(item)
