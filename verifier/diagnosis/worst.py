"""A few failed queries to read first, each cut down to what shows the fault."""

from collections import Counter

from msgspec import Struct

from verifier.diagnosis.explaining import Explainer, Item
from verifier.scoring.failures import FAILURES, Kind

_EXCERPT = 160


class Failure(Struct, frozen=True):
    """One failed query. `wanted` is gold that it missed, and `returned` what it got in its place."""

    q: str
    text: str
    kind: Kind
    reason: str
    wanted: str | None
    returned: str | None


class GrownFailure(Struct, frozen=True):
    """The way of failing that has gained the most queries since a saved result."""

    kind: Kind
    before: int
    now: int

    def __str__(self) -> str:
        return (
            f"Mostly `{self.kind}`, up from {self.before:,} to {self.now:,} queries: {FAILURES[self.kind]}."
        )


def grown_failure(now: Explainer, before: Explainer) -> GrownFailure | None:
    """Counted on the queries that both have. None if no way of failing has grown."""
    shared = [each for each in now.benchmark.scored if each.key.q in before.rows]
    new = Counter(map(now.kind, shared))
    old = Counter(before.kind(before.benchmark.questions[each.key.q]) for each in shared)
    grown = (kind for kind, _ in (new - old).most_common() if kind in FAILURES)
    return next((GrownFailure(kind, old[kind], new[kind]) for kind in grown), None)


def worst_failures(
    explainer: Explainer, easy: set[str], grown: Kind | None
) -> tuple[dict[Kind, int], list[Failure]]:
    """How many queries fail in each way, and one query for each way.

    Errors and leaks come first, then the kind that has `grown`, then the commonest. Within a kind, an `easy`
    query comes first.
    """
    failed = {kind: queries for kind, queries in explainer.by_kind().items() if kind in FAILURES and queries}
    kinds = sorted(
        failed, key=lambda kind: (kind not in ("leaked", "error"), kind != grown, -len(failed[kind]))
    )
    queries = [min(failed[kind], key=lambda q: q not in easy) for kind in kinds]
    return {kind: len(failed[kind]) for kind in kinds}, [_failure(explainer, q) for q in queries]


def _failure(explainer: Explainer, q: str) -> Failure:
    story = explainer.query(q)
    culprits = ("foreign", "deleted") if story.kind == "leaked" else (story.kind,)
    returned = min(story.returned, key=lambda item: item.role not in culprits, default=None)
    shown = None
    if story.answer and story.kind != "leaked":
        # The statement that misled the reader, or else the gold as it was misstated.
        gold = {each.marker for item in story.gold for each in item.markers}
        telling = [
            *story.answer.used,
            *(each for each in story.answer.statements if each.fact.marker in gold),
        ]
        if telling:
            returned, shown = story.returned[telling[0].passage], telling[0].fact.marker
    wanted = max(story.gold, key=lambda item: item.rank or len(story.ranking) + 1, default=None)
    reason = story.reason or ""
    if story.leaks:
        in_sight = (returned.id, *(each.marker for each in returned.markers)) if returned else ()
        leak = min(story.leaks, key=lambda leak: (leak.name not in in_sight, leak.kind == "id"))
        where = "" if leak.name in in_sight else ", in a part of the reply that is not kept,"
        reason = (
            f"{leak.name}{where} {'was deleted' if leak.why == 'deleted' else 'belongs to another tenant'}."
        )
    return Failure(
        q,
        story.query.text,
        story.kind,
        reason,
        excerpt(wanted) if wanted else None,
        story.error or (excerpt(returned, shown) if returned else None),
    )


def excerpt(item: Item, marker: str | None = None) -> str:
    """The start of an item's text, or the part around `marker`, or else the one that gives it its role."""
    telling = (m for m in item.markers if (m.marker == marker if marker else m.role == item.role != "other"))
    at = next((each.start for each in telling), 0)
    start = max(0, min(at - _EXCERPT // 2, len(item.text) - _EXCERPT))
    end = start + _EXCERPT
    return "..." * (start > 0) + item.text[start:end] + "..." * (end < len(item.text))
