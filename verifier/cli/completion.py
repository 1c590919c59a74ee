"""Names for the shell to complete. A failure here offers nothing, and says nothing."""

from typer import Context

from verifier.baselines.registry import BASELINES
from verifier.formats.problems import MemboardError
from verifier.store.locations import find_board
from verifier.store.manifests import manifest_names
from verifier.store.tree import FolderTree


def manifests(context: Context) -> list[str]:
    """The manifests of the board that the command would use."""
    try:
        return manifest_names(FolderTree(find_board(context.params.get("board"))))
    except (MemboardError, OSError):
        return []


def baselines() -> list[str]:
    """The baselines. Where none fits, the shell goes on to offer folders."""
    return list(BASELINES)
