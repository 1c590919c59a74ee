"""The memory that a system's processes hold while it plays a world, and the disk that its home then takes."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread
from typing import Self

import psutil

from verifier.adapters.connection import Channel
from verifier.adapters.process import Child

_MB = 10**6
_PAUSE_SECONDS = 0.1
# Looking takes longer at large processes and on a busy machine, and must not slow the system.
_PAUSE_PER_SECOND_OF_WORK = 30


class Footprint:
    """Watches one adapter for as long as its `with` block lasts. What could not be measured is None.

    Memory is sampled, so a peak between two looks is missed.
    """

    def __init__(self, channel: Channel) -> None:
        self.peak_mb: float | None = None
        self.disk_mb: float | None = None
        self._channel, self._done = channel, Event()
        self._watcher = Thread(target=self._watch, daemon=True)

    def __enter__(self) -> Self:
        self._watcher.start()
        return self

    def __exit__(self, error_type: type[BaseException] | None, *_: object) -> None:
        self._done.set()
        self._watcher.join()
        if error_type is None:
            self._look()
            if home := self._channel.home:
                self.disk_mb = round(_folder_bytes(home) / _MB, 1)

    def _watch(self) -> None:
        worked = 0.0
        while not self._done.wait(max(_PAUSE_SECONDS, _PAUSE_PER_SECOND_OF_WORK * worked)):
            start = time.monotonic()
            self._look()
            worked = time.monotonic() - start

    def _look(self) -> None:
        if child := self._channel.child:
            self.peak_mb = max(self.peak_mb or 0, round(sum(map(_held_bytes, _processes(child))) / _MB, 1))


def _processes(child: Child) -> list[psutil.Process]:
    """The system's own. The first process of a sandbox is memboard's."""
    return [
        each
        for each in child.family.members()
        if not (child.launch.is_confined and each.pid == child.process.pid)
    ]


def _held_bytes(process: psutil.Process) -> int:
    """Linux divides a shared page among its sharers, so that a database's forks do not each count it."""
    with suppress(psutil.Error, OSError):
        if sys.platform == "linux":
            with suppress(psutil.AccessDenied):
                return process.memory_full_info().pss
        return process.memory_info().rss
    return 0


def _folder_bytes(home: Path) -> int:
    """What is allocated, since some stores make huge sparse files. A file with two names counts once."""
    taken = {}
    for folder, _, names in os.walk(home):
        for name in names:
            with suppress(OSError):
                found = Path(folder, name).lstat()
                taken[found.st_ino] = found.st_size if sys.platform == "win32" else 512 * found.st_blocks
    return sum(taken.values())
