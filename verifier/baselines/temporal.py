"""Hybrid search among the items that were valid at the time asked about.

Times are all written alike (`2023-05-08T13:56:00Z`), so they compare as text.
"""

from verifier.baselines.base import Item, Reply
from verifier.baselines.hybrid import Hybrid


def is_valid(item: Item, at: str, as_of: str | None, known_as_of: str | None) -> bool:
    """Whether a query asked at `at` may return the item."""
    if known_as_of and item["at"] > known_as_of:
        return False
    if "valid_from" not in item and "valid_until" not in item:
        # The time of writing is all that such an item says of when it began to hold.
        return not as_of or item["at"] <= as_of
    moment = as_of or at
    return item.get("valid_from", moment) <= moment and (
        "valid_until" not in item or moment < item["valid_until"]
    )


class Temporal(Hybrid):
    """Reads the times that come with an item, and never a date in its text."""

    name = "temporal"
    description = (
        "The board's baseline: hybrid among the items valid at the time asked about, "
        "with the latest of near-duplicates first."
    )
    defaults = Hybrid.defaults | {"duplicate_cosine": 0.85}
    ranges = Hybrid.ranges | {"duplicate_cosine": (0, 1)}
    capabilities = Hybrid.capabilities | {"as_of": "native"}

    def search(self, tenant: str, at: str, text: str, k: int, **times: str) -> Reply:
        """The `k` best valid items. Near-duplicates share out the ranks that they won, latest first."""
        lateness = {
            id: (item.get("valid_from", item["at"]), item["at"], place)
            for place, (id, item) in enumerate(self.shelves[tenant].items.items())
            if is_valid(item, at, times.get("as_of"), times.get("known_as_of"))
        }
        ranking = self.fused(tenant, text, k, lateness)
        moved: dict[str, str] = {}
        for group in self._near_duplicates(tenant, ranking):
            moved.update(zip(group, sorted(group, key=lateness.__getitem__, reverse=True), strict=True))
        return {"ids": [moved[id] for id in ranking[:k]]}

    def _near_duplicates(self, tenant: str, ranking: list[str]) -> list[list[str]]:
        """The ranking in groups: the best id not yet in one, with each later id that is near to it."""
        from verifier.baselines.inference import cosines, stack

        vectors = self.vectors[tenant]
        matrix = stack([vectors[id] for id in ranking])
        groups: list[list[str]] = []
        left = dict(enumerate(ranking))
        while left:
            first = left.pop(min(left))
            near = (cosines(matrix, vectors[first]) >= self.config["duplicate_cosine"]).tolist()
            groups.append([first, *(left.pop(place) for place in list(left) if near[place])])
        return groups
