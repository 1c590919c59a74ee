"""95% intervals that allow for queries in one cluster being alike."""

import math
from collections.abc import Sequence
from operator import mul

from msgspec import Struct

from verifier.scoring.distributions import t_quantile


class Score(Struct, frozen=True):
    """A value, its 95% interval where it has one, and how many queries (or clusters) it is taken over."""

    value: float
    low: float | None
    high: float | None
    n: int


class Estimate(Struct, frozen=True):
    """A value with what its interval, or a paired test, is made from.

    `residuals` has an entry for each cluster of the benchmark: how far its queries pull the value. For a
    plain mean that is sum(x - mean) / n. `clusters` counts those that have any of the `n` queries.
    """

    value: float
    n: int
    clusters: int
    residuals: Sequence[float]

    @property
    def standard_error(self) -> float | None:
        """se^2 = G / (G - 1) * sum of squared residuals. One cluster gives none."""
        if self.clusters < 2:
            return None
        squares = math.fsum(map(mul, self.residuals, self.residuals))
        return math.sqrt(self.clusters / (self.clusters - 1) * squares)


def t_interval(estimate: Estimate, lowest: float = 0.0, highest: float = 1.0) -> Score:
    """value +- t(0.975, G - 1) * se, clipped to the metric's range."""
    if (error := estimate.standard_error) is None:
        return Score(estimate.value, None, None, estimate.n)
    margin = t_quantile(0.975, estimate.clusters - 1) * error
    value = estimate.value
    return Score(value, max(lowest, value - margin), min(highest, value + margin), estimate.n)


def wilson_interval(estimate: Estimate) -> Score:
    """Wilson's interval for a share, with t for z and the effective size min(n, p(1 - p) / se^2).

    Unlike the t interval it does not shrink to a point when every query hits, or none does.
    """
    p, n = estimate.value, estimate.n
    if (error := estimate.standard_error) is None:
        return Score(p, None, None, n)
    size = min(n, p * (1 - p) / error**2) if error else n
    t = t_quantile(0.975, estimate.clusters - 1)
    centre = (p + t * t / (2 * size)) / (1 + t * t / size)
    margin = t * math.sqrt(p * (1 - p) / size + t * t / (4 * size * size)) / (1 + t * t / size)
    # Rounding must not push a bound past the value or out of [0, 1].
    return Score(p, max(0.0, min(p, centre - margin)), min(1.0, max(p, centre + margin)), n)
