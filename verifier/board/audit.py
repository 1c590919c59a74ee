"""The audit of a board, or of part of it: what `verify` does, from the command line and from Python."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from msgspec import Struct
from msgspec.structs import replace

from verifier.board.collector import collector_paused
from verifier.board.corrected import Errata, read_errata
from verifier.board.parallel import map_on_cores
from verifier.board.verification import Verifier, find_entries, require_runs
from verifier.checks.six import CheckedRun, Report
from verifier.formats.problems import DataMissing, Notify, Problem
from verifier.formats.run import SUBMISSION_FILE, Submission
from verifier.scoring.benchmark import Benchmark
from verifier.scoring.intervals import Score
from verifier.scoring.scores import chance, scores_by_tag
from verifier.store.documents import record_or_none
from verifier.store.locations import board_path
from verifier.store.manifests import longest_first
from verifier.store.tree import FolderTree, Tree

# Checking one run needs neither of these modules, so each is imported where it is used.
if TYPE_CHECKING:
    from verifier.board.challenges import Attempt
    from verifier.board.rounds import CheckedRound

InFull = Literal["none", "only run", "all"]

_RUNS_IN_A_BATCH = 30


class AuditedRun(Struct, frozen=True):
    """What is kept of one run. It has a headline if it has scores, and the rest if they were asked for."""

    report: Report
    manifest: str | None = None
    headline: str | None = None
    chance: float | None = None
    by_tag: dict[str, dict[str, Score]] | None = None


def audited(
    checked: CheckedRun, in_full: bool, chance_of: Callable[[Benchmark], float] = chance
) -> AuditedRun:
    """A checked run without its rows; `in_full`, with chance and the headline by tag."""
    if (graded := checked.graded) is None:
        return AuditedRun(checked.report, checked.submission.manifest.name if checked.submission else None)
    manifest = graded.benchmark.manifest
    details = (chance_of(graded.benchmark), scores_by_tag(graded)) if in_full else ()
    return AuditedRun(checked.report, manifest.name, manifest.headline, *details)


class Audit(Struct, frozen=True):
    """Everything that was checked, each kind sorted by path. `named` is whether the user chose it."""

    runs: Sequence[AuditedRun]
    challenges: "Sequence[Attempt]"
    rounds: "Sequence[CheckedRound]"
    named: bool

    def outcome(self, strict: bool) -> Literal["holds", "fails", "unchecked"]:
        """Unchecked means that nothing was checked or, if `strict` or `named`, that not everything was."""
        statuses: set[str] = {run.report.status for run in self.runs}
        statuses |= {each.status for each in self.challenges} | {each.status for each in self.rounds}
        if "failed" in statuses:
            return "fails"
        if statuses <= {"skipped"} or ("skipped" in statuses and (strict or self.named)):
            return "unchecked"
        return "holds"


@collector_paused()
def audit(
    root: Path,
    paths: Sequence[Path],
    notify: Notify,
    *,
    corrected: bool = True,
    in_full: InFull = "none",
) -> Audit:
    """Check the runs, challenge records and rounds at or below `paths`; with none, all of submissions/.

    `in_full` says for which runs to compute chance and the headline by tag.
    """
    verifier = Verifier(FolderTree(root))
    entries = find_entries(verifier.tree, [board_path(root, path) for path in paths])
    details = in_full == "all" or (in_full == "only run" and len(entries.runs) == 1)
    errata, rounds = read_errata(root), []
    examine = _examiner(verifier, errata if corrected else {}, details)
    work: list[Callable[[], Sequence[AuditedRun | Attempt]]]
    work = [partial(examine, batch) for batch in _batches(verifier.tree, entries.runs)]
    work += [partial(_recomputed, verifier, path) for path in entries.challenges]
    done = list(chain.from_iterable(map_on_cores(lambda at: work[at](), range(len(work)), worth_a_worker=2)))
    runs = sorted((each for each in done if isinstance(each, AuditedRun)), key=lambda run: run.report.path)
    challenges = [each for each in done if not isinstance(each, AuditedRun)]
    _name_errata(errata, runs, corrected, notify)
    if entries.rounds:
        from verifier.board.rounds import check_round

        rounds = [check_round(verifier.tree, path) for path in entries.rounds]
    return Audit(runs, challenges, rounds, bool(paths))


def run_reports(root: Path, paths: Sequence[Path], notify: Notify, *, corrected: bool = True) -> list[Report]:
    """As `audit`, for runs alone and in this process. Raises MemboardError if there are none."""
    verifier = Verifier(FolderTree(root))
    runs = require_runs(verifier.tree, [board_path(root, path) for path in paths])
    errata = read_errata(root)
    audited_runs = _examiner(verifier, errata if corrected else {}, False)(runs)
    _name_errata(errata, audited_runs, corrected, notify)
    return [run.report for run in audited_runs]


def _examiner(
    verifier: Verifier, errata: Mapping[str, Errata], in_full: bool
) -> Callable[[Sequence[str]], list[AuditedRun]]:
    """Claims are always checked against the original key. `errata` change only the scores reported."""
    chance_of = cache(chance)

    def examine(path: str) -> AuditedRun:
        checked = verifier.check(path)
        if checked.graded and (found := errata.get(checked.graded.benchmark.manifest.name)):
            try:
                checked = found.apply(checked)
            except DataMissing as error:
                checked = _unscored(checked, error)
        return audited(checked, in_full, chance_of)

    return lambda paths: list(map(examine, paths))


def _name_errata(
    errata: Mapping[str, Errata], runs: Sequence[AuditedRun], corrected: bool, notify: Notify
) -> None:
    for name in sorted(errata.keys() & {run.manifest or "" for run in runs if run.headline}):
        notify(errata[name].notice(corrected))


def _recomputed(verifier: Verifier, path: str) -> "list[Attempt]":
    from verifier.board.challenges import check_challenge

    return [check_challenge(verifier, path)]


def _unscored(checked: CheckedRun, why: DataMissing) -> CheckedRun:
    """A run whose corrected key cannot be had here. A failed check still stands."""
    report = checked.report
    if report.status != "failed":
        report = replace(report, status="skipped", problems=[Problem(SUBMISSION_FILE, None, str(why))])
    return CheckedRun(replace(report, scores={}), checked.submission)


def _batches(tree: Tree, runs: Sequence[str]) -> list[list[str]]:
    """The runs by manifest, so that one worker builds each while the others do other work."""
    if len(runs) == 1:
        return [list(runs)]
    by_name: dict[str, list[str]] = {}
    for path in runs:
        submission = record_or_none(tree, f"{path}/{SUBMISSION_FILE}", Submission)
        by_name.setdefault(submission.manifest.name if submission else "", []).append(path)
    groups = (by_name[name] for name in longest_first(tree, by_name))
    return [
        each[at : at + _RUNS_IN_A_BATCH] for each in groups for at in range(0, len(each), _RUNS_IN_A_BATCH)
    ]
