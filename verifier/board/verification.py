"""Verifies a board's runs, loading each manifest once. No verdict is ever kept."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from msgspec import Struct

from verifier.checks.manifest import open_benchmark
from verifier.checks.six import CheckedRun, check_run
from verifier.formats.challenge import CHALLENGE_FILE
from verifier.formats.problems import BadInput, DataMissing, MemboardError, UnknownManifest
from verifier.formats.round import ROUNDS
from verifier.formats.run import ROWS_FILE, SUBMISSION_FILE
from verifier.scoring.benchmark import Benchmark
from verifier.store.entries import entry_paths, read_entry_file, visible_names
from verifier.store.locations import board_path
from verifier.store.manifests import manifest_files, manifest_folder, read_manifest
from verifier.store.tree import FolderTree, Tree

_ENTRY_FILES = {SUBMISSION_FILE, ROWS_FILE, CHALLENGE_FILE}


class Verifier:
    """Judges runs by the manifests in one tree."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self._benchmarks: dict[str, Benchmark | MemboardError] = {}

    def benchmark(self, name: str) -> Benchmark:
        """A manifest that passes its check. Raises UnknownManifest, DataMissing or BadInput."""
        if name not in self._benchmarks:
            try:
                files = manifest_files(self.tree, read_manifest(self.tree, name))
                self._benchmarks[name] = open_benchmark(files, manifest_folder(self.tree, name))
            except (UnknownManifest, DataMissing, BadInput) as error:
                self._benchmarks[name] = error
            except MemboardError as error:
                # This memboard cannot build it. That is no fault of a run.
                self._benchmarks[name] = DataMissing(f"{name} cannot be built here. {error}")
        if isinstance(found := self._benchmarks[name], MemboardError):
            raise found.with_traceback(None)
        return found

    def check(self, path: str, tree: Tree | None = None) -> CheckedRun:
        """The six checks on the run at `path`, which may lie in another tree than the manifests."""
        return check_run(path, partial(read_entry_file, tree or self.tree, path), self.benchmark)


def check_named_run(root: Path, run: Path | str) -> CheckedRun:
    """The six checks on the one run that a user named."""
    verifier = Verifier(FolderTree(root))
    runs = require_runs(verifier.tree, [board_path(root, run)])
    if len(runs) != 1:
        raise MemboardError(f"{run} holds {len(runs)} runs. Name the folder of one.")
    return verifier.check(runs[0])


class Entries(Struct, frozen=True):
    """What there is to verify: runs, challenge records and rounds, each sorted by path."""

    runs: list[str]
    challenges: list[str]
    rounds: list[str]


def find_entries(tree: Tree, paths: Sequence[str]) -> Entries:
    """The entries at or below `paths`, and any round that holds one; with no paths, all of submissions/."""
    runs, challenges = entry_paths(tree, "runs"), entry_paths(tree, "challenges")
    rounds = [f"{ROUNDS}/{name}" for name in visible_names(tree, ROUNDS)]
    if paths:
        rounds = [each for each in rounds if any(_overlap(each, path) for path in paths)]
    if rounds:
        from verifier.board.rounds import played_runs

        runs = sorted([*runs, *(run for path in rounds for run in played_runs(tree, path))])
    if not paths:
        return Entries(runs, challenges, rounds)
    found: set[str] = set()
    for path in paths:
        if tree.kind(path) is None:
            raise MemboardError(f"{path} does not exist. Name a run's folder, or a folder that holds runs.")
        # An entry with none of its files would otherwise go unseen, and so unrefused.
        below = {*_entries_at(tree, path), *(e for e in runs + challenges if _is_within(e, path))}
        if not below and not any(_overlap(each, path) for each in rounds):
            raise MemboardError(
                f"{path} holds no run. A run is a folder with {SUBMISSION_FILE} and {ROWS_FILE}."
            )
        found |= below
    records = {p for p in found if p in challenges or (p not in runs and CHALLENGE_FILE in tree.names(p))}
    return Entries(sorted(found - records), sorted(records), rounds)


def require_runs(tree: Tree, paths: Sequence[str]) -> list[str]:
    """The runs that `find_entries` finds. Raises MemboardError if there are none, saying what there is."""
    entries = find_entries(tree, paths)
    if entries.runs:
        return entries.runs
    if not paths:
        raise MemboardError("This board has no runs under submissions/. Make one, or name a run's folder.")
    other = (entries.challenges or entries.rounds)[0]
    kind = "a challenge record" if entries.challenges else "a round"
    raise MemboardError(
        f"{other} is {kind}, not a run. Name a run's folder, or check it with `memboard verify {other}`."
    )


def _overlap(one: str, other: str) -> bool:
    return _is_within(one, other) or _is_within(other, one)


def _is_within(path: str, folder: str) -> bool:
    return folder == "." or f"{path}/".startswith(f"{folder}/")


def _entries_at(tree: Tree, path: str) -> Iterator[str]:
    folder, _, name = path.rpartition("/")
    names = visible_names(tree, path)
    if name in _ENTRY_FILES:
        yield folder or "."
    elif not _ENTRY_FILES.isdisjoint(names):
        yield path
    else:
        from verifier.formats.system import SYSTEM_FILE

        for child in () if SYSTEM_FILE in names else names:
            yield from _entries_at(tree, child if path == "." else f"{path}/{child}")
