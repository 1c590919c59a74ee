"""The questions and items of a manifest whose text may be published: once, however many runs it has."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from verifier.formats.manifest import Delete, KeyLine, Query, Write, read_worlds
from verifier.pages.listing import Listing, may_quote
from verifier.store.manifests import manifest_files
from verifier.store.tree import Tree


class WorldPage(Struct, frozen=True):
    """One world: its scored queries with their keys, its items by id, and the ids that it deletes."""

    name: str
    asked: Sequence[tuple[Query, KeyLine]]
    items: Mapping[str, Write]
    deleted: frozenset[str]


def world_pages(tree: Tree, listing: Listing) -> Iterator[WorldPage]:
    """Each world, by the corrected key; none if the text is not the board's to publish."""
    if (benchmark := listing.board.benchmark) is None or not may_quote(listing.manifest):
        return
    keys = {question.key.q: question.key for question in benchmark.scored}
    for world in read_worlds(manifest_files(tree, listing.manifest).stream):
        yield WorldPage(
            world.name,
            [(step, keys[step.q]) for step in world.steps if isinstance(step, Query) and step.q in keys],
            {step.id: step for step in world.steps if isinstance(step, Write)},
            frozenset(step.id for step in world.steps if isinstance(step, Delete)),
        )
