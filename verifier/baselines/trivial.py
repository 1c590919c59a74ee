"""Baselines that do not read the items: the floor of every board."""

from verifier.baselines.base import FLOOR_CAPABILITIES, Baseline, Reply
from verifier.builders.draws import Draws


class Random(Baseline):
    """A uniformly random ranking, seeded by the query so that a rerun gives the same rows."""

    name = "random"
    description = "The board's baseline: the tenant's items in a seeded random order."
    defaults = {"seed": 0}
    capabilities = FLOOR_CAPABILITIES

    def search(self, tenant: str, at: str, text: str, k: int, **times: str) -> Reply:
        """`k` of the tenant's items, by lot."""
        ids = self.shelves[tenant].items
        draws = Draws("random", self.config["seed"], tenant, at, text, len(ids))
        return {"ids": draws.sample(ids, min(k, len(ids)))}


class Recency(Baseline):
    """What a sliding context window remembers."""

    name = "recency"
    description = "The board's baseline: the items written last, whatever the query."
    capabilities = FLOOR_CAPABILITIES

    def search(self, tenant: str, at: str, text: str, k: int, **times: str) -> Reply:
        """The tenant's last `k` items, newest first."""
        return {"ids": list(self.shelves[tenant].items)[::-1][:k]}
