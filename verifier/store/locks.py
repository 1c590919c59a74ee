"""Keeps two commands from working in one folder at once."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from verifier.formats.problems import MemboardError


@contextmanager
def locked(folder: Path, busy: str | None = None) -> Iterator[None]:
    """Hold the lock beside `folder`. Waits for it, unless there is a `busy` message to refuse with.

    The system frees the lock when its process ends, so a killed command leaves none behind.
    """
    folder.parent.mkdir(parents=True, exist_ok=True)
    with folder.with_name(f"{folder.name}.lock").open("ab") as file:
        if sys.platform != "win32":
            import fcntl

            try:
                fcntl.flock(file, fcntl.LOCK_EX | (fcntl.LOCK_NB if busy else 0))
            except BlockingIOError:
                raise MemboardError(busy) from None
        yield
