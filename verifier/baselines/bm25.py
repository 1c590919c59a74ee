"""BM25 as Lucene computes it, with one index for each tenant."""

import heapq
import math
import re
from collections import Counter, defaultdict
from collections.abc import Mapping

from verifier.baselines.base import FLOOR_CAPABILITIES, Baseline, Reply, Shelf

K1 = 1.2
B = 0.75


def tokens(text: str) -> list[str]:
    """Runs of ASCII letters and digits, in lower case. No stemming, and no stop words."""
    return re.findall("[a-z0-9]+", text.lower())


class Bm25Index:
    """score = sum over query terms of idf * tf / (tf + k1 * (1 - b + b * length / mean length))."""

    def __init__(self, texts: Mapping[str, str], k1: float = K1, b: float = B) -> None:
        self._ids = list(texts)
        self._postings: dict[str, list[tuple[int, float]]] = {}
        documents = [Counter(tokens(text)) for text in texts.values()]
        total = sum(document.total() for document in documents)
        for place, document in enumerate(documents):
            damping = k1 * (1 - b + b * document.total() * len(documents) / max(total, 1))
            for term, count in document.items():
                self._postings.setdefault(term, []).append((place, count / (count + damping)))

    def idf(self, term: str) -> float:
        """ln(1 + (N - df + 0.5) / (df + 0.5)), which is never negative."""
        holding = len(self._postings.get(term, ()))
        return math.log(1 + (len(self._ids) - holding + 0.5) / (holding + 0.5))

    def best(self, text: str, count: int) -> list[tuple[str, float]]:
        """The best ids that share a term with `text`, with their scores. Ties keep the order written."""
        scores: defaultdict[int, float] = defaultdict(float)
        for term in tokens(text):
            idf = self.idf(term)
            for place, weight in self._postings.get(term, ()):
                scores[place] += idf * weight
        ranked = heapq.nsmallest(count, ((-score, place) for place, score in scores.items()))
        return [(self._ids[place], -negated) for negated, place in ranked]


def bm25_index(shelf: Shelf, k1: float = K1, b: float = B) -> Bm25Index:
    """The index of a shelf as it stands."""
    if "bm25" not in shelf.indexes:
        shelf.indexes["bm25"] = Bm25Index({id: item["text"] for id, item in shelf.items.items()}, k1, b)
    index: Bm25Index = shelf.indexes["bm25"]
    return index


class Bm25(Baseline):
    """Keyword search."""

    name = "bm25"
    description = "The board's baseline: keyword search by Lucene's BM25, with no stemming and no stop words."
    defaults = {"k1": K1, "b": B}
    capabilities = FLOOR_CAPABILITIES

    def search(self, tenant: str, at: str, text: str, k: int, **times: str) -> Reply:
        """The `k` best matches."""
        index = bm25_index(self.shelves[tenant], self.config["k1"], self.config["b"])
        return {"ids": [id for id, _ in index.best(text, k)]}
