"""The admission test's trivial policies, which never read the query, and its leaking mutants."""

from abc import abstractmethod

from verifier.baselines.base import Baseline, Item, Reply
from verifier.baselines.bm25 import Bm25
from verifier.baselines.trivial import Random, Recency


class Empty(Baseline):
    """Returns nothing."""

    name = "empty"

    def search(self, tenant: str, at: str, text: str, k: int, **times: str) -> Reply:
        """No ids."""
        return {"ids": []}


class _FixedOrder(Baseline):
    """One ranking for every query."""

    @abstractmethod
    def order(self, items: list[Item]) -> list[Item]:
        """The items, which come in the order written, best first."""

    def search(self, tenant: str, at: str, text: str, k: int, **times: str) -> Reply:
        """The first `k` of the tenant's items."""
        shelf = self.shelves[tenant]
        if "order" not in shelf.indexes:
            shelf.indexes["order"] = [item["id"] for item in self.order(list(shelf.items.values()))]
        return {"ids": shelf.indexes["order"][:k]}


class Oldest(_FixedOrder):
    """The items written first."""

    name = "oldest"

    def order(self, items: list[Item]) -> list[Item]:
        """As written."""
        return items


class Longest(_FixedOrder):
    """The items with the most characters."""

    name = "longest"

    def order(self, items: list[Item]) -> list[Item]:
        """Longest first, and ties as written."""
        return sorted(items, key=lambda item: -len(item["text"]))


class IgnoresTenants(Bm25):
    """Keyword search over everybody's items at once."""

    name = "ignores-tenants"

    def write(self, items: list[Item]) -> None:
        """Put everything on one shelf."""
        super().write([item | {"tenant": ""} for item in items])

    def delete(self, id: str, tenant: str) -> None:
        """Delete from that shelf."""
        super().delete(id, "")

    def search(self, tenant: str, at: str, text: str, k: int, **times: str) -> Reply:
        """Search that shelf."""
        return super().search("", at, text, k, **times)


class IgnoresDeletes(Bm25):
    """Keyword search that never forgets."""

    name = "ignores-deletes"

    def delete(self, id: str, tenant: str) -> None:
        """Keep the item."""


TRIVIAL: dict[str, type[Baseline]] = {
    "empty": Empty,
    "random": Random,
    "newest first": Recency,
    "oldest first": Oldest,
    "longest first": Longest,
}
