"""`memboard reproduce`: runs a run's system again in the sandbox, and sets the two runs side by side."""

from pathlib import Path

from msgspec import Struct

from verifier.adapters.model import Model
from verifier.board.trust import is_equivalent
from verifier.board.verification import check_named_run
from verifier.checks.six import CheckedRun
from verifier.formats.problems import MemboardError, Notify, Problem
from verifier.formats.run import Row
from verifier.running.runner import Runner
from verifier.running.started import Progress, Settings
from verifier.running.submitting import Entry
from verifier.sandbox.confined import verified_run
from verifier.sandbox.recorded import recorded_system
from verifier.scoring.errors import Errors


class RowChange(Struct, frozen=True):
    """One query's row in the run, and in its reproduction."""

    original: Row
    again: Row


class Reproduction(Struct, frozen=True):
    """A new run beside the one that it reproduces. `scores` pairs each original value with the new one.

    A new run that fails a check has `problems`, and is not equivalent.
    """

    path: str
    reproduces: str
    equivalent: bool
    headline: str
    scores: dict[str, tuple[float, float]]
    queries: int
    changes: list[RowChange]
    problems: list[Problem]
    errors: Errors


def reproduce(
    root: Path,
    run: Path,
    submitter: str,
    network: bool,
    timeout: float,
    notify: Notify,
    progress: Progress,
    model: Model | None,
) -> Reproduction:
    """Play the run's manifest to its system and write the new run. Raises MemboardError if that fails."""
    original, submission = verified_run(root, run)
    entry = Entry(submitter, tuned_on=submission.tuned_on, reproduces=original.report.path)
    entry.check(original.scored.benchmark.manifest)
    runner = Runner(root, submission.manifest.name, notify, progress)
    subject = recorded_system(
        root, submission, network, timeout, notify, "See docs/reference/challenges.md.", model
    )
    folder = runner.run(subject.system, Settings(subject.config, submission.system.name, timeout), entry)
    again = check_named_run(root, folder)
    for each in (again, original):
        if each.submission and each.submission.reported.model_failed:
            raise MemboardError(
                f"Wrote {again.report.path}, but the two runs cannot be compared: in {each.report.path}, "
                f"{each.report.failed_calls}. That score is not the system's own."
            )
    return _compared(original, again)


def _compared(original: CheckedRun, again: CheckedRun) -> Reproduction:
    manifest, first, second = original.scored.benchmark.manifest, original.report, again.report
    names = [name for name in manifest.metrics if name in first.scores and name in second.scores]
    scores = {name: (first.scores[name].value, second.scores[name].value) for name in names}
    changes = [
        RowChange(original.rows[q], row)
        for q, row in again.rows.items()
        if _said(row) != _said(original.rows[q])
    ]
    equivalent = second.status == "verified" and is_equivalent(*scores[manifest.headline])
    return Reproduction(
        second.path,
        first.path,
        equivalent,
        manifest.headline,
        scores,
        len(again.rows),
        changes,
        second.problems,
        second.errors,
    )


def _said(row: Row) -> tuple[object, ...]:
    """What a headline can depend on. A confidence's last digits and an error's wording are no difference."""
    others = row.other_ids, row.other_markers
    return tuple(row.ids), row.text or (), row.verdict or "answer", row.error is None, others
