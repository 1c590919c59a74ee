"""Keyword search and dense search, fused by reciprocal rank."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from fractions import Fraction

from verifier.baselines.base import Reply
from verifier.baselines.bm25 import bm25_index
from verifier.baselines.dense import Dense


def fuse(rankings: Iterable[list[str]], written: Iterable[str], constant: int) -> list[str]:
    """Ids by the sum over rankings of 1 / (constant + rank), ranks from 1. Ties keep the order `written`."""
    # Fractions, because sums that are equal can differ as floats.
    scores: defaultdict[str, Fraction] = defaultdict(Fraction)
    for ranking in rankings:
        for rank, id in enumerate(ranking, 1):
            scores[id] += Fraction(1, constant + rank)
    return sorted((id for id in written if id in scores), key=lambda id: -scores[id])


class Hybrid(Dense):
    """Fuses the `k` ids that `bm25` and `dense` would each return, or their best `candidates` if more."""

    name = "hybrid"
    description = "The board's baseline: the rankings of bm25 and dense, fused by reciprocal rank."
    defaults = {"rrf": 60, "candidates": 0}
    ranges = {"rrf": (0, 10_000), "candidates": (0, 10_000)}

    def search(self, tenant: str, at: str, text: str, k: int, **times: str) -> Reply:
        """The `k` best of the fused ranking."""
        return {"ids": self.fused(tenant, text, k, self.shelves[tenant].items)[:k]}

    def fused(self, tenant: str, text: str, least: int, among: Collection[str]) -> list[str]:
        """The fused ranking of ids `among` the tenant's: at least `least` of them, if there are so many."""
        shelf = self.shelves[tenant]
        by_words = [id for id, _ in bm25_index(shelf).best(text, len(shelf.items))]
        count = max(least, self.config["candidates"])
        rankings = (by_words, self.by_meaning(tenant, text))
        best = ([id for id in ranking if id in among][:count] for ranking in rankings)
        return fuse(best, shelf.items, self.config["rrf"])
