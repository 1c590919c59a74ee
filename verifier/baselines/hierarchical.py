"""Dense search in two steps: blocks of neighbouring items, then the items in those blocks."""

from verifier.baselines.base import Reply
from verifier.baselines.dense import Dense


class Hierarchical(Dense):
    """A block is `block_items` of a tenant's items in the order written. Its vector is their centroid."""

    name = "hierarchical"
    description = "The board's baseline: dense search within the nearest blocks of neighbouring items."
    defaults = {"block_items": 8, "blocks": 5}
    ranges = {"block_items": (1, 10_000), "blocks": (1, 10_000)}

    def search(self, tenant: str, at: str, text: str, k: int, **times: str) -> Reply:
        """The `k` nearest items in the nearest `blocks` blocks, or in more if those hold fewer than `k`."""
        from verifier.baselines.inference import centroid, embedder, nearest, stack

        ids = list(self.vectors[tenant])
        if not ids:
            return {"ids": []}
        size, matrix, indexes = self.config["block_items"], self.matrix(tenant), self.shelves[tenant].indexes
        if "blocks" not in indexes:
            indexes["blocks"] = stack(
                [centroid(matrix[start : start + size]) for start in range(0, len(ids), size)]
            )
        query = embedder().embed(text)
        places: list[int] = []
        for taken, block in enumerate(nearest(indexes["blocks"], query)):
            if taken >= self.config["blocks"] and len(places) >= k:
                break
            places.extend(range(len(ids))[block * size : (block + 1) * size])
        places.sort()
        return {"ids": [ids[places[found]] for found in nearest(matrix[places], query)[:k]]}
