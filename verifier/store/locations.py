"""Where the board, the cache and the downloaded data are."""

import os
from pathlib import Path

from verifier.formats.problems import MemboardError


def cache_folder() -> Path:
    """$MEMBOARD_CACHE, or the user's own cache. Everything in it can be made again."""
    if chosen := os.environ.get("MEMBOARD_CACHE"):
        return Path(chosen).expanduser().absolute()
    home = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or Path.home() / ".cache"
    return Path(home, "memboard")


def data_folder() -> Path:
    """$MEMBOARD_DATA, or where `memboard data fetch` saves public data sets."""
    chosen = os.environ.get("MEMBOARD_DATA")
    return Path(chosen).expanduser().absolute() if chosen else cache_folder() / "data"


def find_board(given: Path | str | None = None) -> Path:
    """The board's root: `given`, or the nearest folder with manifests at or above the working directory."""
    start = Path(given or Path.cwd()).resolve()
    for folder in (start,) if given else (start, *start.parents):
        # Other projects have a folder called manifests too.
        known = given or (folder / "submissions").is_dir() or any(folder.glob("manifests/*/manifest.yaml"))
        if known and (folder / "manifests").is_dir():
            return folder
    raise MemboardError(
        f"There is no board {'in' if given else 'at or above'} {start}: no manifests folder. "
        "Work inside a board, name one with --board DIR, or make one with `memboard init DIR`."
    )


def board_path(root: Path, path: Path | str) -> str:
    """How reports name a path: from the board's root if it is inside, and else in full.

    A relative path is taken from the working directory or, if nothing is there, from the root.
    """
    in_root = not os.path.lexists(path) and os.path.lexists(root / path)
    given = Path(os.path.normpath(root / path if in_root else Path(path).absolute()))
    # The last part stays unresolved, so that a link is seen for what it is.
    full = given.parent.resolve() / given.name
    return (full.relative_to(root) if full.is_relative_to(root) else full).as_posix()
