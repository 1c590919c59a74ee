"""complete@k: whether a reader of the first k would have all the evidence."""

from math import comb

from verifier.scoring.metrics.metric import Lottery, Metric, over_gold


def complete_chance(lottery: Lottery, k: int) -> float:
    """The chance that a random ranking has all the gold in its first k."""
    return comb(min(k, lottery.length), lottery.gold) / comb(lottery.held, lottery.gold)


def complete(k: int) -> Metric:
    """1 if all gold is in the first k."""
    return over_gold(
        lambda outcome: outcome.complete(k), lambda lottery: complete_chance(lottery, k), share=True
    )
