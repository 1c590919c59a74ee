"""What a metric is: a function of one or more means, each over a class of queries."""

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from msgspec import Struct

from verifier.formats.manifest import Expect
from verifier.formats.run import Row
from verifier.scoring.benchmark import Benchmark
from verifier.scoring.intervals import (
    Combine,
    Estimate,
    Score,
    Totals,
    clustered_estimate,
    t_interval,
    wilson_interval,
)
from verifier.scoring.outcome import Outcome


class RandomRanking(Struct, frozen=True):
    """A query, answered at random: `length` ids drawn from `held`, with `gold` and `wrong` among them."""

    expect: Expect
    held: int
    gold: int
    wrong: int
    length: int
    grades: tuple[int, ...] = ()


Part = Callable[[Outcome], float | None]
"""One query's value, or None if the query is not in this part's class."""

TotalsOf = Callable[[Part], Totals]
"""Adds up a part over one run, cluster by cluster."""


class Statistic(Struct, frozen=True):
    """A figure of a whole run that is no mean over queries, so it neither ranks nor pairs."""

    score: Callable[[Benchmark, Mapping[str, Row], TotalsOf], Score | None]
    higher_is_better: bool


def _the_mean(means: Sequence[float]) -> tuple[float, Sequence[float]]:
    return means[0], (1.0,)


class Metric(Struct, frozen=True):
    """A metric at one cut-off. `chance` is its expected value for a uniformly random ranking.

    A `share` is 0 or 1 for each query, and takes Wilson's interval.
    """

    parts: tuple[Part, ...]
    chance: Callable[[Counter[RandomRanking]], float]
    combine: Combine = _the_mean
    share: bool = False
    lowest: float = 0.0
    highest: float = 1.0
    higher_is_better: bool = True

    def value_of(self, outcome: Outcome) -> float | None:
        """One query's value in its own class, or None if the metric does not count it."""
        return next((value for part in self.parts if (value := part(outcome)) is not None), None)

    def score(self, benchmark: Benchmark, rows: Mapping[str, Row], totals: TotalsOf) -> Score | None:
        """The metric over a whole run. None if it counts no query."""
        estimate = clustered_estimate(list(map(totals, self.parts)), self.combine)
        return self.interval(estimate) if estimate else None

    def interval(self, estimate: Estimate) -> Score:
        """An estimate of this metric, with the interval that suits it."""
        return wilson_interval(estimate) if self.share else t_interval(estimate, self.lowest, self.highest)


def mean_chance(random_rankings: Counter[RandomRanking], chance: Callable[[RandomRanking], float]) -> float:
    """The mean of `chance` over the queries that have gold."""
    counts = {ranking: count for ranking, count in random_rankings.items() if ranking.gold}
    total = math.fsum(chance(ranking) * count for ranking, count in counts.items())
    return total / max(1, sum(counts.values()))


def over_gold(
    value: Callable[[Outcome], float], chance: Callable[[RandomRanking], float], share: bool = False
) -> Metric:
    """A mean over the queries that have gold, whatever their verdict."""
    return Metric(
        # The same few outcomes recur in every run on a manifest.
        parts=(lru_cache(4096)(lambda outcome: float(value(outcome)) if outcome.gold else None),),
        chance=lambda random_rankings: mean_chance(random_rankings, chance),
        share=share,
    )
