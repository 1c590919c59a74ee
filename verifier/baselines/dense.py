"""Exact search by the cosine of sentence embeddings: the base of every baseline that embeds text."""

from collections import defaultdict
from typing import TYPE_CHECKING, Any

from verifier.baselines.base import Baseline, Item, Reply
from verifier.baselines.models import EMBEDDER, require_extra

# `inference` is imported inside methods, so that `describe` can say that the extra is missing.
if TYPE_CHECKING:
    from verifier.baselines.inference import Vectors


class Dense(Baseline):
    """Embeds each item once, when it is written, and compares the query with all of the tenant's."""

    name = "dense"
    description = f"The board's baseline: exact cosine search over the vectors of {EMBEDDER.repository}."

    def __init__(self) -> None:
        super().__init__()
        self.vectors: defaultdict[str, dict[str, Vectors]] = defaultdict(dict)
        """By tenant and id, in the order of the tenant's shelf."""

    def describe(self, config: dict[str, Any]) -> Reply:
        """Take the settings, and load the model now so that no write or query is timed with it."""
        reply = super().describe(config)
        require_extra()
        from verifier.baselines.inference import embedder

        embedder()
        return reply

    def reset(self, namespace: str) -> None:
        """Forget everything."""
        super().reset(namespace)
        self.vectors.clear()

    def write(self, items: list[Item]) -> None:
        """Shelve and embed each item."""
        from verifier.baselines.inference import embedder

        super().write(items)
        for item in items:
            self.vectors[item["tenant"]][item["id"]] = embedder().embed(item["text"])

    def delete(self, id: str, tenant: str) -> None:
        """Drop an item and its vector."""
        super().delete(id, tenant)
        self.vectors[tenant].pop(id, None)

    def search(self, tenant: str, at: str, text: str, k: int, **times: str) -> Reply:
        """The `k` nearest items."""
        return {"ids": self.by_meaning(tenant, text)[:k]}

    def close(self) -> None:
        """Let go of the items and their vectors."""
        super().close()
        self.vectors.clear()

    def by_meaning(self, tenant: str, text: str) -> list[str]:
        """All of the tenant's ids, nearest to `text` first. Ties keep the order written."""
        from verifier.baselines.inference import embedder, nearest

        ids = list(self.vectors[tenant])
        return [ids[place] for place in nearest(self.matrix(tenant), embedder().embed(text))] if ids else []

    def matrix(self, tenant: str) -> "Vectors":
        """The vectors of a tenant that has items, in the order written."""
        from verifier.baselines.inference import stack

        indexes = self.shelves[tenant].indexes
        if "dense" not in indexes:
            indexes["dense"] = stack(list(self.vectors[tenant].values()))
        matrix: Vectors = indexes["dense"]
        return matrix
