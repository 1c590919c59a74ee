"""A board as it would be with some files added and others deleted. Nothing is written."""

from collections.abc import Callable, Collection, Mapping

from verifier.store.tree import Kind, Tree, not_a_file

Reader = Callable[[int], bytes]
"""Gives a file's bytes, within a limit."""


def is_within(path: str, folder: str) -> bool:
    """Whether `path` is `folder`, or lies below it."""
    return f"{path}/".startswith(f"{folder}/")


class Overlay:
    """`below`, with the regular files in `added` and without those in `deleted`."""

    def __init__(self, below: Tree, added: Mapping[str, Reader], deleted: Collection[str] = ()) -> None:
        self._below = below
        self._added = added
        self._deleted = frozenset(deleted)
        self._new_names: dict[str, set[str]] = {}
        for path in added:
            while path:
                path, _, name = path.rpartition("/")
                self._new_names.setdefault(path, set()).add(name)

    def kind(self, path: str) -> Kind | None:
        """What is at `path`, or None if nothing is. As in git, a folder goes with its last file."""
        if path in self._added:
            return "file"
        if path in self._new_names:
            return "folder"
        if any(is_within(gone, path) for gone in self._deleted):
            return "folder" if self.names(path) else None
        return self._below.kind(path)

    def names(self, path: str) -> list[str]:
        """The sorted names in a folder; none if it is no folder."""
        kept = self._below.names(path)
        if self._deleted:
            kept = [name for name in kept if self.kind(f"{path}/{name}" if path else name)]
        return sorted({*kept, *self._new_names.get(path, ())})

    def read(self, path: str, limit: int) -> bytes:
        """A regular file of at most `limit` bytes. Raises BadInput for anything else, without reading it."""
        if path in self._added:
            return self._added[path](limit)
        if path in self._deleted:
            raise not_a_file(path, None)
        return self._below.read(path, limit)
