"""Whether a system has begun to store guesses, dreams and rumours as facts.

Few questions ask about any one kind of those, so `incorrect@k` can miss it on a few worlds. But many replies
hold one in passing. This compares just the untrue values that came back to the same query both now and
before, so it makes no difference that a system finds more, or less.
"""

from collections.abc import Mapping

from verifier.formats.run import Row
from verifier.scoring.benchmark import Benchmark, Question
from verifier.scoring.failures import cut_off
from verifier.scoring.intervals import clustered_estimate
from verifier.scoring.markers import ranking
from verifier.scoring.metrics.registry import find_metric
from verifier.scoring.paired import SIGNIFICANCE, difference, p_value
from verifier.scoring.reading import Reading


def lost_doubt_fault(benchmark: Benchmark, now: Mapping[str, Row], before: Mapping[str, Row]) -> str | None:
    """A sentence, if significantly more replies state such a value as a fact, by the paired test."""
    shared = benchmark.only(before)
    k = cut_off(benchmark.manifest)
    pairs = [_states_untrue(each, now[each.key.q], before[each.key.q], k) for each in shared.scored]
    sides = [[pair[side] for pair in pairs] for side in (0, 1)]
    mean = find_metric(benchmark.manifest.headline).combine
    new, old = (clustered_estimate([shared.totals(each)], mean) for each in sides)
    if not (new and old) or new.value <= old.value or p_value(difference(new, old)) >= SIGNIFICANCE:
        return None
    return (
        f"{sum(sides[0]):,.0f} replies state a guess, a dream or the like as a fact (`not-a-fact`), up "
        f"significantly from {sum(sides[1]):,.0f}. Keep its words of doubt when you store and return it."
    )


def _states_untrue(question: Question, now: Row, before: Row, k: int) -> list[float]:
    """For each row, 1 if it states as a fact an untrue value that both rows hold."""
    if "abstain" in (now.verdict, before.verdict):
        return [0.0, 0.0]
    both = set(ranking(question, now)[:k]).intersection(ranking(question, before)[:k])
    # A value that is taken back has its doubt in another item, which a faithful system may just not find.
    said_once = {marker for marker in both if len(question.world.listed[marker]) == 1}
    return [
        float(
            any(
                each.fact.untrue and each.fact.marker in said_once
                for each in Reading(question, row).statements(k)
            )
        )
        for row in (now, before)
    ]
