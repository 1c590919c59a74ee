"""A board's files, wherever they lie. Paths run from the board's root, with forward slashes."""

import stat
from pathlib import Path
from typing import Literal, Protocol

from verifier.formats import limits
from verifier.formats.problems import BadInput, bad_input, too_large

Kind = Literal["file", "folder", "other"]


class Tree(Protocol):
    """Read-only files. Links are never followed: their kind is `other`."""

    def kind(self, path: str) -> Kind | None:
        """What is at `path`, or None if nothing is."""

    def names(self, path: str) -> list[str]:
        """The sorted names in a folder; none if it is no folder."""

    def read(self, path: str, limit: int) -> bytes:
        """A regular file of at most `limit` bytes. Raises BadInput for anything else, without reading it."""


def not_a_file(path: str, kind: Kind | None) -> BadInput:
    """The error for reading what is not a regular file."""
    if kind is None:
        return bad_input(path, None, "the file is missing. Add it.")
    return bad_input(path, None, "this is a link, a folder or a device. Put a regular file here.")


class FolderTree:
    """The files under a folder on disk. An absolute path reaches outside it."""

    def __init__(self, root: Path) -> None:
        self.root = root

    def kind(self, path: str) -> Kind | None:
        """What is at `path`, or None if nothing is."""
        try:
            mode = (self.root / path).lstat().st_mode
        except (FileNotFoundError, NotADirectoryError):
            return None
        return "file" if stat.S_ISREG(mode) else "folder" if stat.S_ISDIR(mode) else "other"

    def names(self, path: str) -> list[str]:
        """The sorted names in a folder; none if it is no folder."""
        return (
            sorted(child.name for child in (self.root / path).iterdir())
            if self.kind(path) == "folder"
            else []
        )

    def read(self, path: str, limit: int) -> bytes:
        """A regular file of at most `limit` bytes. Raises BadInput for anything else, without reading it."""
        if (kind := self.kind(path)) != "file":
            raise not_a_file(path, kind)
        return read_file(self.root / path, limit, path)


def read_file(path: Path, limit: int = limits.IMPORT_FILE_BYTES, shown: str | None = None) -> bytes:
    """A file that the user named, which may be a link or a pipe. Raises BadInput, calling it `shown`."""
    shown = shown or str(path)
    try:
        status = path.stat()
        if status.st_size > limit:
            raise too_large(shown, limit)
        if stat.S_ISREG(status.st_mode):
            return path.read_bytes()
        data = bytearray()
        with path.open("rb") as file:
            while block := file.read(limits.MIB):
                data += block
                if len(data) > limit:
                    raise too_large(shown, limit)
        return bytes(data)
    except OSError as error:
        raise bad_input(
            shown, None, f"it cannot be read: {error.strerror}. Check the path and its permissions."
        ) from None


def folder_files(tree: Tree, folder: str) -> dict[str, bytes]:
    """Every file below a folder, by relative path, less `__pycache__`. Raises BadInput on a link."""
    files: dict[str, bytes] = {}
    pending = tree.names(folder)
    while pending:
        relative = pending.pop()
        path = f"{folder}/{relative}"
        if relative.rpartition("/")[2] == "__pycache__":
            continue
        if tree.kind(path) == "folder":
            pending += [f"{relative}/{name}" for name in tree.names(path)]
        else:
            files[relative] = tree.read(path, limits.ENTRY_FILE_BYTES)
    return dict(sorted(files.items()))
