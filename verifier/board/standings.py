"""Computes the board: verifies every run, applies errata, and works out trust and ranks."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from msgspec import Struct

from verifier.board.challenges import Attempt, check_challenge, why_unchallengeable
from verifier.board.disputes import DisputeLog, read_dispute_log, read_settings
from verifier.board.errata import Keys, manifest_keys
from verifier.board.faults import STRAY, UNFIT, UNVERIFIED, Faults
from verifier.board.parallel import map_on_cores
from verifier.board.ranks import with_ranks
from verifier.board.repeats import find_repeats, task_of
from verifier.board.rescoring import disputed_scores
from verifier.board.rounds import (
    CheckedRound,
    check_round,
    played_runs,
    round_paths,
    why_unfinished,
    with_publishers,
)
from verifier.board.state import BoardRun, ManifestBoard, Repeat, Standings
from verifier.board.trust import refutations
from verifier.board.verification import Verifier
from verifier.formats.challenge import CHALLENGE_FILE, Challenge
from verifier.formats.digests import folder_digest, without_litter
from verifier.formats.fields import BOARD_LOGIN
from verifier.formats.manifest import Manifest
from verifier.formats.problems import BadInput, DataMissing, Problem, UnknownManifest
from verifier.formats.round import ROUND_FILE
from verifier.formats.run import SUBMISSION_FILE, Submission
from verifier.scoring.confidence import risk_coverage
from verifier.scoring.grading import GradedRun
from verifier.scoring.leaks import leak_count
from verifier.scoring.metrics.registry import split_name
from verifier.scoring.scores import chance, manifest_scores
from verifier.store.documents import record_or_none
from verifier.store.entries import entry_paths, owner, round_of, twins
from verifier.store.history import History
from verifier.store.manifests import MANIFESTS, longest_first, manifest_names, read_manifest
from verifier.store.tree import FolderTree, Tree, folder_files

T = TypeVar("T")
K = TypeVar("K")


class _Filings(Struct, frozen=True):
    """What was filed about the runs. The challenge records go by the path of their run."""

    history: History
    dispute_log: DisputeLog
    attempts: Mapping[str | None, Sequence[Attempt]]
    other_records: Mapping[str | None, Sequence[str]]
    rounds: Mapping[str, CheckedRound]
    disputes_scored: Collection[str] | None


def standings(
    verifier: Verifier,
    history: History,
    only: Collection[str] | None = None,
    disputes_scored: Collection[str] | None = None,
) -> Standings:
    """The board in the verifier's tree.

    With `only`, it has just the runs on those manifests. With `disputes_scored`, it leaves out the other key
    errors that are not upheld, which change no rank.
    """
    tree, faults = verifier.tree, Faults()

    # 1. Read the small files.
    dispute_log = read_dispute_log(tree, history)
    faults.add_unreadable(dispute_log.problems)
    faults.add_twins(dispute_log.twins)
    manifests = _read_manifests(tree, only, faults)
    rounds = _check_rounds(tree, history, faults)
    submissions = _read_submissions(tree, history, rounds, faults)
    names = {path: found.manifest.name if found else None for path, found in submissions.items()}
    records = {
        path: record_or_none(tree, f"{path}/{CHALLENGE_FILE}", Challenge)
        for path in entry_paths(tree, "challenges")
    }
    about = {path: record.about if record else None for path, record in records.items()}
    others = [path for path in records if owner(path) != BOARD_LOGIN]

    # 2. Recompute the board's own challenges. Anyone else's count for nothing, so they cost nothing.
    own = [path for path in records if owner(path) == BOARD_LOGIN]
    own = [path for path in own if only is None or names.get(about[path] or "") in manifests]
    attempts = _spread(tree, partial(check_challenge, verifier), own)
    filings = _Filings(
        history,
        dispute_log,
        _grouped(attempts, lambda attempt: attempt.about),
        _grouped(others, about.get),
        {each.manifest: each for each in rounds if each.stage == "played"},
        disputes_scored,
    )

    # 3. Verify and score each manifest's runs.
    paths = _grouped(names, names.get)

    def score(name: str) -> tuple[ManifestBoard, Faults]:
        runs = {path: found for path in paths.get(name, []) if (found := submissions[path])}
        return _score_manifest(verifier, manifests[name], runs, filings)

    boards = {}
    # The longest manifest's worlds would take seconds to send back from a worker.
    scored = _spread(tree, score, longest_first(tree, manifests), first_here=True)
    for board, found in sorted(scored, key=lambda pair: pair[0].manifest.name):
        boards[board.manifest.name] = board
        faults.extend(found)

    # 4. Set the runs against one another.
    repeats: dict[str, Repeat] = {}
    for alike in _grouped(boards.values(), lambda board: task_of(board.manifest)).values():
        runs = [run for board in alike for run in board.runs if not board.round]
        repeats |= find_repeats(verifier, history, runs, alike[0].manifest.headline)
    boards = {name: with_ranks(each, repeats) for name, each in boards.items() if name in (only or boards)}

    # 5. Name what counts for nothing.
    strays = []
    if only is None:
        strays = [verifier.check(path).report for path in sorted(names) if names[path] not in boards]
        for report in strays:
            faults.add(report.path, STRAY)
        every_run = {run.path: run for board in boards.values() for run in board.runs}
        faults.add_challenges(attempts, {path: records[path] for path in others}, every_run)
    obstacles = [history.gap, *faults.obstacles] if history.gap and history.hidden else faults.obstacles
    return Standings(
        settings=read_settings(tree),
        boards=boards,
        strays=strays,
        dispute_log=dispute_log,
        attempts=attempts,
        problems=faults.problems,
        history_gap=history.gap,
        faults=list(faults.shown.values()),
        obstacles=list(dict.fromkeys(obstacles)),
        rounds=rounds,
    )


def _spread(
    tree: Tree, function: Callable[[str], T], items: Sequence[str], first_here: bool = False
) -> list[T]:
    """Forked workers would share one pipe to git, so only files on disk are read on several cores."""
    if isinstance(tree, FolderTree):
        return map_on_cores(function, items, 2, first_here)
    return list(map(function, items))


def _grouped(items: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    groups: dict[K, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def _read_manifests(tree: Tree, only: Collection[str] | None, faults: Faults) -> dict[str, Manifest]:
    """All of them; or those in `only`, with their copies, on which a run may have been refuted."""
    manifests = {}
    for name in manifest_names(tree):
        try:
            manifests[name] = read_manifest(tree, name)
        except UnknownManifest as error:
            faults.add_unreadable([Problem(f"{MANIFESTS}/{name}", None, str(error))])
        except BadInput as error:
            faults.add_unreadable(error.problems)
    tasks = {task_of(manifest) for name, manifest in manifests.items() if only is None or name in only}
    return {name: manifest for name, manifest in manifests.items() if task_of(manifest) in tasks}


def _check_rounds(tree: Tree, history: History, faults: Faults) -> list[CheckedRound]:
    paths = sorted(round_paths(tree), key=lambda path: history.position(f"{path}/{ROUND_FILE}"))
    rounds = with_publishers([check_round(tree, path) for path in paths], history)
    for each in (each for each in rounds if each.status == "failed"):
        faults.add(each.path, UNVERIFIED, each.problems)
    return rounds


def _read_submissions(
    tree: Tree, history: History, rounds: Sequence[CheckedRound], faults: Faults
) -> dict[str, Submission | None]:
    """Every run's, in the order of arrival."""
    paths = [*entry_paths(tree, "runs"), *(run for each in rounds for run in played_runs(tree, each.path))]
    paths.sort(key=lambda path: history.position(f"{path}/{SUBMISSION_FILE}"))
    faults.add_twins(later := twins(paths))
    return {p: record_or_none(tree, f"{p}/{SUBMISSION_FILE}", Submission) for p in paths if p not in later}


def _score_manifest(
    verifier: Verifier, manifest: Manifest, runs: Mapping[str, Submission], filings: _Filings
) -> tuple[ManifestBoard, Faults]:
    """One manifest's runs, not yet ranked, and what is wrong with it or its disputes."""
    cases, wanted = filings.dispute_log.about(f"{MANIFESTS}/{manifest.name}"), filings.disputes_scored
    benchmark, keys, faults = None, Keys(), Faults()
    try:
        original = verifier.benchmark(manifest.name)
        scored = [c for c in cases if wanted is None or c.state == "upheld" or c.filed.path in wanted]
        keys = manifest_keys(original, scored, filings.history)
        benchmark = keys.corrected or original
    except BadInput as error:
        faults.add_unreadable(error.problems)
    except DataMissing:
        pass  # Each of its runs is `skipped`, and says why.
    missing = {problem.file for problem in keys.missing}
    board = ManifestBoard(
        manifest=manifest,
        benchmark=benchmark,
        chance=chance(benchmark) if benchmark else None,
        runs=[_standing(verifier, manifest, path, each, keys, filings) for path, each in runs.items()],
        disputes=cases,
        changed_keys={path: len(keys.corrections[path]) for path in (*keys.errata, *keys.disputed)},
        corrections=keys.corrections,
        errata=keys.errata,
        has_errata_data=not any(case.state == "upheld" and case.filed.path in missing for case in cases),
        round=filings.rounds.get(manifest.name),
    )
    for problem in keys.faulty:
        faults.add(problem.file, UNFIT, [problem])
    faults.add_missing(keys.missing)
    skipped = (run.report for run in board.runs if run.report.status == "skipped")
    faults.obstacles += [problem.message for report in skipped for problem in report.problems]
    return board, faults


def _standing(
    verifier: Verifier, manifest: Manifest, path: str, submission: Submission, keys: Keys, filings: _Filings
) -> BoardRun:
    """What can be said of a run without looking at the others. Its rows are not kept."""
    checked = verifier.check(path)
    report, rows = checked.report, checked.rows
    corrected = GradedRun(keys.corrected, rows) if checked.graded and keys.corrected else None
    graded = corrected or checked.graded
    cut_off = split_name(manifest.headline)[1] or manifest.k
    attempts, disputes = filings.attempts.get(path, []), filings.dispute_log.about(path)
    return BoardRun(
        report=report,
        submission=submission,
        sha256=_digest(verifier.tree, path),
        arrival=filings.history.arrivals.get(f"{path}/{SUBMISSION_FILE}"),
        scores=manifest_scores(corrected, rows) if corrected else report.scores,
        original_scores=report.scores if corrected else None,
        disputed_scores=disputed_scores(graded, rows, keys.disputed) if graded else {},
        graded=graded,
        risk_coverage=risk_coverage(graded, rows, cut_off) if graded and "auroc" in report.scores else (),
        leaks=leak_count(graded) if graded else 0,
        disputes=disputes,
        withdrawal=filings.dispute_log.withdrawal(path),
        attempts=attempts,
        unchallengeable=why_unchallengeable(verifier.tree, submission, manifest),
        other_records=filings.other_records.get(path, []),
        refutations=refutations(attempts, disputes),
        unfinished=why_unfinished(rows.values()) if round_of(path) else None,
    )


def _digest(tree: Tree, path: str) -> str | None:
    try:
        return folder_digest(without_litter(folder_files(tree, path)))
    except BadInput:
        return None
