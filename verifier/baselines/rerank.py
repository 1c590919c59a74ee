"""A cross-encoder over the best of hybrid search."""

from functools import lru_cache
from typing import TYPE_CHECKING, Any

from verifier.baselines.base import Reply
from verifier.baselines.bm25 import Bm25Index
from verifier.baselines.hybrid import Hybrid
from verifier.baselines.models import RERANKER

if TYPE_CHECKING:
    from verifier.baselines.inference import WordPieces

QUERY_TOKENS = 64
"""Where a query is cut. With the longest passage allowed and three marks, that fills the model's 512."""


class Passages:
    """A text as windows of at most `size` tokens, each overlapping the one before by half."""

    def __init__(self, text: str, size: int, pieces: "WordPieces") -> None:
        ids = pieces.encode(text)
        last = max(len(ids) - size, 0)
        self._windows = [ids[start : start + size] for start in (*range(0, last, size // 2), last)]
        self._index = Bm25Index({str(place): pieces.decode(each) for place, each in enumerate(self._windows)})

    def best(self, query: str) -> list[int]:
        """The token ids of the window that BM25 ranks first, or of the first if none shares a word."""
        found = self._index.best(query, 1)
        return self._windows[int(found[0][0]) if found else 0]


class Rerank(Hybrid):
    """Scores one passage of each of hybrid's best, up to `depth` items or `budget_tokens` of passages.

    The items that were not scored follow in hybrid's order.
    """

    name = "rerank"
    description = f"The board's baseline: the best of hybrid, reordered by {RERANKER.repository}."
    defaults = Hybrid.defaults | {
        "candidates": 100,
        "depth": 20,
        "passage_tokens": 64,
        "budget_tokens": 640,
        "quantised": True,
    }
    ranges = Hybrid.ranges | {
        "depth": (1, 10_000),
        "passage_tokens": (2, 512 - 3 - QUERY_TOKENS),
        "budget_tokens": (1, 10_000_000),
    }

    def __init__(self) -> None:
        super().__init__()
        self._passages = lru_cache(maxsize=1024)(Passages)

    def describe(self, config: dict[str, Any]) -> Reply:
        """Take the settings, and load both models."""
        reply = super().describe(config)
        from verifier.baselines.inference import cross_encoder

        cross_encoder(self.config["quantised"])
        return reply

    def search(self, tenant: str, at: str, text: str, k: int, **times: str) -> Reply:
        """The `k` best after reordering. Ties keep the order written."""
        from verifier.baselines.inference import cross_encoder

        model = cross_encoder(self.config["quantised"])
        items, depth = self.shelves[tenant].items, self.config["depth"]
        ranking = self.fused(tenant, text, max(k, depth), items)
        query = model.pieces.encode(text)[:QUERY_TOKENS]
        scores, budget = {}, self.config["budget_tokens"]
        for id in ranking[:depth]:
            passage = self._passages(items[id]["text"], self.config["passage_tokens"], model.pieces).best(
                text
            )
            scores[id] = model.score(query, passage)
            budget -= len(passage)
            if budget <= 0:
                break
        best = sorted((id for id in items if id in scores), key=lambda id: -scores[id])
        return {"ids": (best + ranking[len(best) :])[:k]}
