"""Recomputes a challenge record: the seed from digest and salt, worlds from seed, and scores from rows.

That needs no sandbox and runs no entrant's code. It proves that the verdict follows from the rows. That the
rows came from the run's system is the word of whoever filed the record, so only the board's own count.
"""

from collections.abc import Mapping
from functools import partial
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from verifier.board.verification import Verifier
from verifier.builders.registry import is_generated
from verifier.checks.canaries import check_canaries
from verifier.checks.citations import size_fault
from verifier.checks.coverage import check_coverage, lacks_canaries
from verifier.checks.manifest import open_benchmark
from verifier.checks.scores import check_scores
from verifier.checks.six import CheckedRun
from verifier.formats import limits
from verifier.formats.challenge import CHALLENGE_FILE, Challenge, challenge_seed
from verifier.formats.digests import pinned_files
from verifier.formats.jsonl import Lines
from verifier.formats.manifest import Manifest, ManifestFiles
from verifier.formats.problems import BadInput, MemboardError, Problem, Problems, bad_input
from verifier.formats.run import ROWS_FILE, Row, Submission, read_rows
from verifier.formats.system import SYSTEM_FILE, SystemRecipe
from verifier.formats.yaml_text import Document, read_document
from verifier.scoring.benchmark import Benchmark
from verifier.scoring.claim import ClaimResult, judge_claim
from verifier.scoring.grading import GradedRun
from verifier.scoring.intervals import Score
from verifier.scoring.scores import manifest_scores
from verifier.store.cache import generated_files
from verifier.store.documents import record_at
from verifier.store.entries import read_entry_file
from verifier.store.manifests import is_of_round
from verifier.store.tree import Tree, folder_files

NEEDS_NETWORK = "its system needs the network"
FIXED_DATA = "its manifest is a fixed data set"


class Attempt(Struct, frozen=True):
    """One challenge record, as `verify` finds it. Only a verified one has scores and a judgement."""

    path: str
    status: Literal["verified", "failed"]
    about: str | None
    problems: list[Problem]
    seed: str | None = None
    scores: dict[str, Score] = {}
    judgement: ClaimResult | None = None
    failure: str | None = None


def why_unrunnable(tree: Tree, submission: Submission) -> str | None:
    """What stands in the way of running a run's system again offline, if anything does."""
    source = submission.system.source
    if source is None:
        return "it names no source"
    if source.folder is None:
        return None
    try:
        recipe = record_at(tree, f"{source.folder}/{SYSTEM_FILE}", SystemRecipe)
        if pinned_files(folder_files(tree, source.folder), source.sha256) is None:
            return "its system folder is not the one that it pins"
    except BadInput:
        return "its system folder is missing or unreadable"
    return NEEDS_NETWORK if recipe.network else None


def why_unchallengeable(tree: Tree, submission: Submission, manifest: Manifest) -> str | None:
    """What stands in the way of challenging a run, if anything does."""
    if is_of_round(tree, manifest.name):
        return "it was played by the board in a round"
    if submission.reported.model_failed:
        return f"{submission.reported.failed_calls}, so its score is not its system's"
    return why_unrunnable(tree, submission) or (None if is_generated(manifest.source) else FIXED_DATA)


def fresh_manifest(manifest: Manifest, run_sha256: str, salt: str) -> ManifestFiles:
    """The worlds that a run's digest and a salt give."""
    from verifier.builders.assembly import rebuild

    return rebuild(manifest, {}, challenge_seed(run_sha256, salt))


def check_challenge(verifier: Verifier, path: str, tree: Tree | None = None) -> Attempt:
    """Recompute the record at `path`. It and its run may lie in another tree than the manifests."""
    files, about = tree or verifier.tree, None
    read = partial(read_entry_file, files, path)
    try:
        document = read_document(read(CHALLENGE_FILE, limits.YAML_BYTES), Challenge, CHALLENGE_FILE)
        record, about = document.record, document.record.about
        run = _bound_run(verifier, files, document)
        benchmark = _fresh_benchmark(run.scored.benchmark.manifest, document)
        rows = read_rows(read(ROWS_FILE, limits.ENTRY_FILE_BYTES), row_limits=benchmark.row_limits)
        by_query = _checked_rows(benchmark, rows)
        graded = GradedRun(benchmark, by_query)
        scores = manifest_scores(graded, by_query)
        if problems := check_scores(benchmark.manifest, document, scores, CHALLENGE_FILE):
            raise BadInput(problems)
    except BadInput as error:
        return Attempt(path, "failed", about, [replace(each, check="challenge") for each in error.problems])
    seed = benchmark.manifest.source.seed
    judgement = judge_claim(run.scored, graded, by_query, record.reported)
    return Attempt(path, "verified", about, [], seed, scores, judgement, record.failure)


def _bound_run(verifier: Verifier, tree: Tree, document: Document[Challenge]) -> CheckedRun:
    """The run that the record is about, if it is the very one that was challenged."""
    record, line = document.record, document.lines["about",]
    run = verifier.check(record.about, tree)
    if run.report.status != "verified" or run.submission is None:
        raise bad_input(CHALLENGE_FILE, line, f"{record.about} is not a verified run. Name one that is.")
    if reason := why_unchallengeable(tree, run.submission, run.scored.benchmark.manifest):
        raise bad_input(CHALLENGE_FILE, line, f"that run cannot be challenged: {reason}. Remove the record.")
    if pinned_files(folder_files(tree, record.about), record.run_sha256) is None:
        message = f"this is not the digest of {record.about}. Restore the run, or challenge it again."
        raise bad_input(CHALLENGE_FILE, document.lines["run_sha256",], message)
    return run


def _fresh_benchmark(manifest: Manifest, document: Document[Challenge]) -> Benchmark:
    record = document.record
    source = replace(manifest.source, seed=challenge_seed(record.run_sha256, record.salt))
    stated = replace(
        manifest, source=source, stream_sha256=record.stream_sha256, key_sha256=record.key_sha256
    )
    try:
        fresh = generated_files(stated, {})
    except MemboardError as error:
        raise bad_input(CHALLENGE_FILE, None, f"its worlds cannot be built. {error}") from None
    for field in ("stream_sha256", "key_sha256"):
        if getattr(record, field) != getattr(fresh.manifest, field):
            message = f"the run's digest and this salt give worlds of another {field}. Restore the record."
            raise bad_input(CHALLENGE_FILE, document.lines[field,], message)
    return open_benchmark(fresh)


def _checked_rows(benchmark: Benchmark, rows: Lines[Row]) -> Mapping[str, Row]:
    """Invented ids and markers are let through and miss: they must not make a refutation invalid."""
    by_query = {row.q: row for row in rows.records}
    if missing := check_coverage(benchmark, rows, by_query):
        raise BadInput(missing)
    problems = Problems(ROWS_FILE)
    if lacks_canaries(benchmark, by_query):
        problems.add("faults", None, "the canaries have no rows. Restore the record.")
    for line, row in rows:
        if len(set(row.ids)) < len(row.ids):
            problems.add("faults", line, "the row repeats an id. Restore the record.")
        elif fault := size_fault(row, benchmark.manifest.k, benchmark.manifest.budget):
            problems.add("faults", line, fault[1])
    problems.refuse()
    if copied := check_canaries(benchmark, by_query):
        raise BadInput(copied)
    return by_query
