"""The Python API. Import these names from `verifier`; everything else in the package may change.

Each function but `evaluate` finds the board as the commands do: `board`, or else from the working directory.
What a command would end with status 2 raises MemboardError. Notices go to the logger `memboard`.
"""

import json
import logging
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, get_args

from msgspec import Struct

from verifier.adapters.model import Model
from verifier.adapters.systems import Runnable, find_system, from_object
from verifier.board.audit import run_reports
from verifier.board.verification import check_named_run
from verifier.board.warnings import refutation_warnings
from verifier.checks.manifest import open_benchmark
from verifier.checks.six import Report
from verifier.diagnosis import comparison, evaluation
from verifier.diagnosis.comparison import Comparison
from verifier.diagnosis.judging import Evaluation
from verifier.diagnosis.planning import Plan
from verifier.diagnosis.results import on_shared_worlds, open_runs
from verifier.formats.json_text import JsonFault, parse_json
from verifier.formats.limits import TIMEOUT
from verifier.formats.manifest import KeyLine, Manifest, World, manifest_digest, read_key, read_worlds
from verifier.formats.problems import MemboardError
from verifier.formats.run import TunedOn
from verifier.running.runner import Runner
from verifier.running.started import Settings
from verifier.running.submitting import Entry
from verifier.scoring.intervals import Score
from verifier.store.locations import find_board
from verifier.store.manifests import manifest_files, read_manifest
from verifier.store.tree import FolderTree

__all__ = [
    "Comparison",
    "Evaluation",
    "LoadedManifest",
    "MemboardError",
    "Model",
    "Report",
    "Score",
    "compare",
    "evaluate",
    "load_manifest",
    "run",
    "verify",
]

AnyPath = str | os.PathLike[str]

_notify = logging.getLogger("memboard").warning


class LoadedManifest(Struct, frozen=True):
    """A manifest whose stream and key match their digests. `key` is by query, and has the canaries too."""

    manifest: Manifest
    sha256: str
    worlds: list[World]
    key: dict[str, KeyLine]

    def __repr__(self) -> str:
        return f"<{self.manifest.name}: {len(self.worlds)} worlds, {len(self.key)} queries>"


def load_manifest(name: str, *, board: AnyPath | None = None) -> LoadedManifest:
    """One of the board's manifests, with its worlds and its key."""
    tree = FolderTree(_root(board))
    files = manifest_files(tree, read_manifest(tree, name))
    manifest = open_benchmark(files).manifest
    key = {line.q: line for line in read_key(files.key).records}
    return LoadedManifest(manifest, manifest_digest(manifest), read_worlds(files.stream), key)


def run(
    manifest: str,
    system: object,
    *,
    submitter: str,
    out: AnyPath | None = None,
    name: str | None = None,
    config: Mapping[str, Any] | None = None,
    tuned_on: TunedOn = "unknown",
    timeout: float = TIMEOUT,
    jobs: int = 1,
    force: bool = False,
    model: Model | None = None,
    board: AnyPath | None = None,
) -> Report:
    """Play a manifest to a system, write the run, and verify it.

    `system` is anything that `--system` takes, or an adapter object. An object is called in this process:
    it has no time limit, its exceptions reach the caller, and it is closed at the end.
    """
    settings = _settings(config, timeout, name, jobs)
    if tuned_on not in get_args(TunedOn):
        raise MemboardError(f"tuned_on must be one of: {', '.join(get_args(TunedOn))}.")
    root = _root(board)
    entry = Entry(submitter, _path(out), force, tuned_on)
    folder = Runner(root, manifest, _notify).run(_runnable(root, system, model, jobs), settings, entry)
    return check_named_run(root, folder.resolve()).report


def evaluate(
    system: object,
    manifests: AnyPath | Sequence[AnyPath] = (),
    *,
    worlds: int | None = None,
    out: AnyPath | None = None,
    against: AnyPath | None = None,
    minimum: Mapping[str, float] | None = None,
    maximum: Mapping[str, float] | None = None,
    sweep: Mapping[str, Sequence[Any]] | None = None,
    jobs: int = 1,
    report: AnyPath | None = None,
    fresh: bool = False,
    config: Mapping[str, Any] | None = None,
    timeout: float = TIMEOUT,
    model: Model | None = None,
) -> Evaluation:
    """Play dev worlds to a system, with no board, as `memboard eval` does. `system` is as for `run`.

    A leak, a broken limit or a regression is reported, not raised: assert `passed`.
    """
    named = [manifests] if isinstance(manifests, str | os.PathLike) else manifests
    values = _plain(sweep or {})
    if not all(isinstance(each, list) for each in values.values()):
        raise MemboardError('sweep gives a setting its values, such as {"depth": [5, 10, 20]}.')
    if values and not isinstance(system, str | os.PathLike):
        raise MemboardError('A sweep starts the system anew for each value. Give "module:Class".')
    plan = Plan(
        manifests=[os.fspath(each) for each in named],
        worlds=worlds,
        out=_path(out),
        against=_path(against),
        minimum=minimum or {},
        maximum=maximum or {},
        sweep=values,
        report=_path(report),
        resume=not fresh,
    )
    settings = _settings(config, timeout, jobs=jobs)
    found = evaluation.evaluate(_runnable(None, system, model, jobs), settings, plan, _notify)
    if plan.report:
        from verifier.pages.eval_report import write_report

        write_report(found, plan.report)
    return found


def verify(*paths: AnyPath, corrected: bool = True, board: AnyPath | None = None) -> list[Report]:
    """The six checks on each run at or below `paths`; with none, on all of submissions/.

    A run that fails is reported, not raised. Finding no run raises, so that it cannot pass for success.
    The scores are those under the board's errata, unless `corrected` is false.
    """
    return run_reports(_root(board), [*map(Path, paths)], _notify, corrected=corrected)


def compare(
    first: AnyPath,
    second: AnyPath,
    *,
    metric: str | None = None,
    corrected: bool = True,
    board: AnyPath | None = None,
) -> Comparison:
    """Two runs, or two saved results, on the worlds that they share: first minus second.

    A run that fails a check raises, since a Comparison has no place to say so.
    """
    one, other = open_runs([Path(first), Path(second)], _path(board), corrected, _notify)
    for each in (one, other):
        if each.problems:
            raise MemboardError(f"{each.path} fails a check: {each.problems[0]}")
    found = comparison.compare(*on_shared_worlds(one, other, _notify), metric)
    if root := one.root or other.root:
        for warning in refutation_warnings(root, found.manifest, (one.path, other.path)):
            _notify(warning)
    return found


def _path(given: AnyPath | None) -> Path | None:
    return None if given is None else Path(given)


def _root(board: AnyPath | None) -> Path:
    return find_board(_path(board))


def _settings(
    config: Mapping[str, Any] | None, timeout: float, name: str | None = None, jobs: int = 1
) -> Settings:
    if jobs < 1 or not timeout > 0:
        raise MemboardError("jobs must be 1 or more, and timeout more than 0 seconds.")
    return Settings(_plain(config or {}), name, timeout, jobs)


def _plain(config: Mapping[str, Any]) -> dict[str, Any]:
    """A configuration as the run will record it. What could not be recorded is refused before any play."""
    try:
        plain: dict[str, Any] = parse_json(json.dumps(dict(config), allow_nan=False))
    except (TypeError, ValueError, JsonFault) as error:
        raise MemboardError(f"config cannot be recorded: {error}. Use only JSON's types.") from None
    return plain


def _runnable(root: Path | None, system: object, model: Model | None, jobs: int) -> Runnable:
    if isinstance(system, str | os.PathLike):
        return find_system(root, os.fspath(system), _notify, model)
    if isinstance(system, type):
        raise MemboardError(f"The system is a class. Give an object of it: {system.__name__}().")
    if jobs > 1:
        raise MemboardError('One object plays one world at a time. For more jobs, give "module:Class".')
    if model:
        raise MemboardError('An object calls its model itself. To have it metered, give "module:Class".')
    return from_object(system)
