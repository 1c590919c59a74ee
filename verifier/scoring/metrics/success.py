"""success@k, as trec_eval's success."""

from math import comb

from verifier.scoring.metrics.metric import Lottery, Metric, over_gold


def success_chance(lottery: Lottery, k: int) -> float:
    """The chance that a random ranking has any gold in its first k."""
    drawn = min(k, lottery.length)
    return 1 - comb(lottery.held - lottery.gold, drawn) / comb(lottery.held, drawn)


def success(k: int) -> Metric:
    """1 if any gold is in the first k."""
    return over_gold(
        lambda outcome: outcome.found(k) > 0, lambda lottery: success_chance(lottery, k), share=True
    )
