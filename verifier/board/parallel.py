"""Spreads independent checks over the machine's cores.

Workers are forked, so they start with the manifests already loaded. `multiprocessing` would do the same, but
it imports the network modules that `verify` promises to do without.
"""

import os
import pickle
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import TypeVar

T = TypeVar("T")

_MOST_WORKERS = 8


def map_on_cores(function: Callable[[str], T], items: Sequence[str], worth_a_worker: int) -> list[T]:
    """`[function(item) for item in items]`, with a worker for every `worth_a_worker` items.

    The results never depend on the workers: if one fails, for whatever reason, its share is done again here.
    """
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else 1
    workers = min(cores, _MOST_WORKERS, len(items) // worth_a_worker)
    if workers < 2:
        return [function(item) for item in items]
    results, rest = [function(items[0])], items[1:]
    own, *shares = (rest[len(rest) * n // workers : len(rest) * (n + 1) // workers] for n in range(workers))
    with ExitStack() as stack:
        started = [_start(function, share, stack) for share in shares]
        results += map(function, own)
        for share, collect in zip(shares, started, strict=True):
            results += collect() or map(function, share)
    return results


def _start(
    function: Callable[[str], T], share: Sequence[str], stack: ExitStack
) -> Callable[[], list[T] | None]:
    """Fork a worker, which `stack` will end. Gives a function that waits for its results, or for None."""
    reading, writing = os.pipe()
    pipe = stack.enter_context(os.fdopen(reading, "rb"))
    with os.fdopen(writing, "wb") as out:
        try:
            pid = os.fork()
        except OSError:
            return lambda: None
        if pid == 0:
            try:
                pipe.close()
                out.write(pickle.dumps([function(item) for item in share]))
                out.flush()
            finally:
                os._exit(0)
    stack.callback(os.waitpid, pid, 0)
    stack.callback(os.kill, pid, signal.SIGTERM)

    def collect() -> list[T] | None:
        try:
            results: list[T] = pickle.load(pipe)
        except (EOFError, pickle.UnpicklingError):
            return None
        return results

    return collect
