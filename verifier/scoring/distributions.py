"""The few distributions that intervals and tests need. The tests hold each against SciPy."""

import math
from collections.abc import Callable, Iterable
from functools import cache


def incomplete_beta(a: float, b: float, x: float) -> float:
    """The regularised incomplete beta function, by its continued fraction (DLMF 8.17.22)."""
    if x <= 0 or x >= 1:
        return float(x >= 1)
    if x > (a + 1) / (a + b + 2):
        return 1 - incomplete_beta(b, a, 1 - x)
    log_front = math.lgamma(a + b) - math.lgamma(a) - math.lgamma(b) + a * math.log(x) + b * math.log1p(-x)
    # Lentz's method. `or tiny` keeps a denominator from being exactly zero.
    tiny = 1e-300
    fraction, upper, lower = 1.0, 1.0, 0.0
    for step in range(1, 100_000):
        m = step // 2
        numerator = -(a + m) * (a + b + m) if step % 2 else m * (b - m)
        term = numerator * x / ((a + step - 1) * (a + step))
        lower = 1 / (1 + term * lower or tiny)
        upper = 1 + term / upper or tiny
        fraction *= upper * lower
        if abs(upper * lower - 1) < 1e-15:
            break
    return math.exp(log_front) / (a * fraction)


def _solve(rising: Callable[[float], float], target: float) -> float:
    """Where a function that rises over (0, 1) reaches `target`, by bisection."""
    low, high = 0.0, 1.0
    while (middle := (low + high) / 2) not in (low, high):
        low, high = (middle, high) if rising(middle) < target else (low, middle)
    return middle


def t_two_sided(t: float, degrees: int) -> float:
    """P(|T| >= |t|) under Student's t."""
    return incomplete_beta(degrees / 2, 0.5, degrees / (degrees + t * t))


@cache
def t_quantile(level: float, degrees: int) -> float:
    """The t below which a share `level` of the distribution lies, for a level above one half."""
    x = _solve(lambda x: incomplete_beta(degrees / 2, 0.5, x), 2 * (1 - level))
    return math.sqrt(degrees * (1 - x) / x)


def clopper_pearson(hits: int, trials: int) -> tuple[float, float]:
    """The exact 95% interval of a binomial share."""
    low = _solve(lambda p: incomplete_beta(hits, trials - hits + 1, p), 0.025) if hits else 0.0
    high = _solve(lambda p: incomplete_beta(hits + 1, trials - hits, p), 0.975) if hits < trials else 1.0
    return low, high


def poisson_binomial_tail(chances: Iterable[float], hits: int) -> float:
    """P(at least `hits` successes) over independent trials, each with its own chance."""
    exactly = [1.0]
    for p in chances:
        exactly = [
            miss * (1 - p) + hit * p for miss, hit in zip([*exactly, 0.0], [0.0, *exactly], strict=True)
        ]
    return min(1.0, math.fsum(exactly[hits:]))
