"""Finished worlds, saved in the cache so that a run that stopped can go on."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path

import msgspec

from verifier.formats.protocol import PlayedWorld
from verifier.store.locations import cache_folder
from verifier.store.locks import locked
from verifier.store.writing import private_folder, write_file

_FINISHED = "finished"
_VERSION = "version"


class SavedWorlds:
    """One run's saved worlds. Each file starts with its own digest, so a damaged one is played again."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def _path(self, name: str) -> Path:
        return self._folder / sha256(name.encode()).hexdigest()[:32]

    def answers(self, name: str) -> Path:
        """The folder for the answers that a model has given in a world that is not finished."""
        return self._path(name).with_suffix(".answers")

    def save(self, world: PlayedWorld) -> None:
        """Keep a finished world."""
        data = msgspec.json.encode(world)
        write_file(self._path(world.name), sha256(data).hexdigest().encode() + b"\n" + data)
        shutil.rmtree(self.answers(world.name), ignore_errors=True)

    def load(self, name: str) -> PlayedWorld | None:
        """A world that was saved whole."""
        try:
            wanted, _, data = self._path(name).read_bytes().partition(b"\n")
            world = msgspec.json.decode(data, type=PlayedWorld)
        except (OSError, msgspec.DecodeError, UnicodeDecodeError):
            return None
        return world if world.name == name and sha256(data).hexdigest().encode() == wanted else None

    def finish(self, had_errors: bool) -> None:
        """The run is written. Its worlds are kept only for a later --retry-errors."""
        if had_errors:
            write_file(self._folder / _FINISHED, b"")
        else:
            self.clear()

    def start(self, retry_errors: bool) -> None:
        """A finished run's worlds must not pass for a second run's, unless the aim is to retry its errors."""
        if (self._folder / _FINISHED).exists() and not retry_errors:
            self.clear()
        (self._folder / _FINISHED).unlink(missing_ok=True)

    def forget_unless(self, version: str) -> bool:
        """Forget the worlds that another version of the system played, and say whether there were any."""
        stamp, wanted = self._folder / _VERSION, sha256(version.encode()).digest()
        if stamp.exists() and stamp.read_bytes() == wanted:
            return False
        had_worlds = any(each != stamp for each in self._folder.glob("*"))
        self.clear()
        write_file(stamp, wanted)
        return had_worlds

    def clear(self) -> None:
        """Forget every world."""
        shutil.rmtree(self._folder, ignore_errors=True)


@contextmanager
def saved_worlds(*identity: object) -> Iterator[SavedWorlds]:
    """The saved worlds of the run that `identity` describes, held against any other command."""
    name = sha256(msgspec.json.encode(identity, order="sorted")).hexdigest()[:32]
    # Rows and a model's answers may quote a user's own conversations.
    folder = private_folder(cache_folder() / "worlds") / name
    with locked(folder, busy="Another command is making this very run. Wait for it to end."):
        yield SavedWorlds(folder)
