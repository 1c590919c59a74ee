"""Why a row falls short. Each query gets one kind, the first that applies, so the counts add up."""

from collections.abc import Mapping, Sequence
from typing import Literal

from verifier.formats.manifest import Manifest
from verifier.formats.run import Row
from verifier.scoring.benchmark import Question
from verifier.scoring.metrics.registry import find_metric, split_name
from verifier.scoring.outcome import Outcome, outcome_of

Kind = Literal[
    "error",
    "leaked",
    "false-answer",
    "withheld",
    "wrong-verdict",
    "stale",
    "missed",
    "buried",
    "right",
    "uncounted",
]

FAILURES: dict[Kind, str] = {
    "error": "the system reported an error",
    "leaked": "the row holds another tenant's item, or a deleted one",
    "false-answer": "there was nothing to find, and the system did not abstain",
    "withheld": "there was evidence, and the system abstained or returned nothing",
    "wrong-verdict": "a conflict was missed, or one was called where there is none",
    "stale": "another version of a fact came before the right one, or in its place",
    "missed": "gold that it needs is not in the row at all",
    "buried": "the gold is in the row, but under distractors",
}
KINDS: dict[Kind, str] = {
    **FAILURES,
    "right": "full marks on the headline",
    "uncounted": "the headline does not count it",
}

Versions = Mapping[str, Sequence[str]]
"""For each stale id of one query, the gold ids of which it is another version."""

_FULL_MARKS = 1 - 1e-9
_NEED_ONE_GOLD = ("success@k", "mrr", "selective@k", "utility@k")


def cut_off(manifest: Manifest) -> int:
    """How many ids of a row the headline reads."""
    return min(split_name(manifest.headline)[1] or manifest.k, manifest.k)


def reads_verdicts(manifest: Manifest) -> bool:
    """Whether the headline depends on a row's verdict."""
    return split_name(manifest.headline)[0] in ("selective@k", "utility@k", "verdicts@k")


def kind_of(manifest: Manifest, question: Question, row: Row, versions: Versions) -> Kind:
    """An error or a leak is a failure whatever the headline says. The rest are judged by the headline."""
    outcome = outcome_of(question, row)
    if row.error is not None or outcome.leaked:
        return "leaked" if outcome.leaked else "error"
    if (value := find_metric(manifest.headline).value_of(outcome)) is None:
        return "uncounted"
    if not outcome.answerable:
        return "false-answer" if outcome.answers else "right"
    if value >= _FULL_MARKS:
        return "right"
    return _verdict_fault(manifest, outcome, row) or _ranking_fault(manifest, outcome, row.ids, versions)


def _verdict_fault(manifest: Manifest, outcome: Outcome, row: Row) -> Kind | None:
    if not row.ids or (reads_verdicts(manifest) and not outcome.answers):
        return "withheld"
    is_judged = split_name(manifest.headline)[0] == "verdicts@k" and outcome.complete(cut_off(manifest))
    return "wrong-verdict" if is_judged else None


def _ranking_fault(manifest: Manifest, outcome: Outcome, ids: Sequence[str], versions: Versions) -> Kind:
    for place, id in enumerate(ids[: cut_off(manifest)]):
        if any(gold not in ids[:place] for gold in versions.get(id, ())):
            return "stale"
    needed = 1 if split_name(manifest.headline)[0] in _NEED_ONE_GOLD else outcome.gold
    return "missed" if len(outcome.ranks) < needed else "buried"
