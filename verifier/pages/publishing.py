"""Puts a site in its folder: whole or not at all, and never in place of anything but an earlier site."""

import os
from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from verifier.formats.problems import MemboardError, quote
from verifier.store.entries import SUBMISSIONS
from verifier.store.manifests import MANIFESTS
from verifier.store.writing import Taken, staged_folder

CONTENTS = ".memboard-site"
"""Lists what a build wrote, which is all that the next build may remove."""

_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}

File = tuple[str, bytes]
"""An address on the site, and what is there."""


class Published(Struct, frozen=True):
    """How much a build wrote."""

    files: int
    size: int


def check_destination(root: Path, out: Path) -> None:
    """Raise MemboardError unless `out` is absent, empty, or holds only what an earlier build wrote."""
    for name in (SUBMISSIONS, MANIFESTS):
        if out.resolve().is_relative_to((root / name).resolve()):
            raise MemboardError(f"{out} is inside the board's {name}/. Choose another folder with --out.")
    if not os.path.lexists(out):
        return
    if not out.is_dir():
        raise Taken(f"{out} is not a folder. Choose another with --out.")
    contents = out / CONTENTS
    listed = contents.read_text("utf-8", "replace").splitlines() if contents.is_file() else []
    written = {CONTENTS, *listed, *(parent.as_posix() for name in listed for parent in Path(name).parents)}
    for found in out.rglob("*"):
        name = found.relative_to(out).as_posix()
        if name not in written and found.name not in _LITTER:
            raise Taken(
                f"{out} holds {quote(name)}, which `memboard site` did not write and will not remove. "
                "Move it away, or choose another folder with --out."
            )


def publish(out: Path, files: Iterable[File]) -> Published:
    """Write `files` as the folder `out`, which `check_destination` has passed."""
    sizes: dict[str, int] = {}
    with staged_folder(out, replace=True) as draft:
        for address, data in files:
            if address in sizes:
                raise MemboardError(
                    f"Two entries would share {address}: one login has two folders under {SUBMISSIONS}/ "
                    "that differ only in case. Join them."
                )
            sizes[address] = len(data)
            (draft / address).parent.mkdir(parents=True, exist_ok=True)
            (draft / address).write_bytes(data)
        (draft / CONTENTS).write_bytes("".join(f"{address}\n" for address in sorted(sizes)).encode())
    return Published(len(sizes), sum(sizes.values()))
