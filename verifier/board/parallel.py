"""Spreads independent checks over the machine's cores.

Workers are forked after the first item, so they start with whatever it loaded. `multiprocessing` would do the
same, but it imports the network modules that `verify` promises to do without.
"""

import os
import pickle
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from typing import TypeVar

T = TypeVar("T")

_MOST_WORKERS = 8
_MOST_SHARES = 256


def map_on_cores(function: Callable[[str], T], items: Sequence[str], worth_a_worker: int) -> list[T]:
    """`[function(item) for item in items]`, with a worker for every `worth_a_worker` items.

    The results never depend on the workers: if one fails, for any reason, its shares are done again here.
    """
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else 1
    workers = min(cores, _MOST_WORKERS, len(items) // worth_a_worker, len(items) - 1)
    if workers < 2:
        return [function(item) for item in items]
    results, rest = [function(items[0])], items[1:]
    count = min(len(rest), _MOST_SHARES)
    shares = [rest[len(rest) * n // count : len(rest) * (n + 1) // count] for n in range(count)]
    with ExitStack() as stack:
        # Runs differ in size, and cores in speed. So each worker begins with one share, and then draws the
        # number of its next from a pipe, which hands each byte to one reader only.
        queue, filling = os.pipe()
        stack.callback(os.close, queue)
        os.write(filling, bytes(range(workers, count)))
        os.close(filling)

        def work(first: int) -> dict[int, list[T]]:
            done, drawn = {}, bytes([first])
            while drawn:
                done[drawn[0]] = list(map(function, shares[drawn[0]]))
                drawn = os.read(queue, 1)
            return done

        started = [_start(partial(work, number), stack) for number in range(1, workers)]
        done = work(0)
        for collect in started:
            done |= collect()
    for number, share in enumerate(shares):
        results += done.get(number) or map(function, share)
    return results


def _start(work: Callable[[], dict[int, T]], stack: ExitStack) -> Callable[[], dict[int, T]]:
    """Fork a worker, which `stack` will end. Gives a function that waits for its results, if any come."""
    reading, writing = os.pipe()
    pipe = stack.enter_context(os.fdopen(reading, "rb"))
    with os.fdopen(writing, "wb") as out:
        try:
            pid = os.fork()
        except OSError:
            return dict
        if pid == 0:
            try:
                pipe.close()
                out.write(pickle.dumps(work()))
                out.flush()
            finally:
                os._exit(0)
    stack.callback(os.waitpid, pid, 0)
    stack.callback(os.kill, pid, signal.SIGTERM)

    def collect() -> dict[int, T]:
        try:
            results: dict[int, T] = pickle.load(pipe)
        except (EOFError, pickle.UnpicklingError):
            return {}
        return results

    return collect
