"""A manifest's stream and key, joined and indexed once for all the runs that are scored against them."""

import math
from collections import Counter
from collections.abc import Container, Mapping, Sequence
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any

from msgspec import Struct, msgpack
from msgspec.structs import replace

from verifier.formats.manifest import Ask, KeyLine, Manifest, Step, Write
from verifier.formats.run import RowLimits
from verifier.scoring.intervals import Totals
from verifier.scoring.reader import Cast

_Bulk = tuple[list[Step], dict[str, int], dict[str, str], dict[str, list[str]]]


class Inventory:
    """What one world wrote and deleted, by line of the stream. `budget` is its manifest's."""

    def __init__(self, name: str, budget: int | None) -> None:
        self.name = name
        self.budget = budget
        self.written: dict[str, int] = {}
        self.deleted: dict[str, int] = {}
        self.owners: dict[str, str] = {}
        self.held: dict[str, int] = {}
        """How many items, or on a text manifest markers, each tenant holds so far. It may be none."""
        self.last_write = 0
        self.ids: frozenset[str] = frozenset()
        self.can_leak = False
        """Whether any id here could be foreign or deleted. Like `ids` and `kept`, it is set by `close`."""
        self.kept: dict[str, set[str]] = {}
        """In a world that can leak, each tenant's ids that are never deleted."""

        # Only a text manifest fills the rest.
        self.steps: list[Step] = []
        self.items: dict[str, Write] = {}
        self.characters = 0
        self.markers: dict[str, str] = {}
        """Each marker as the stream spells it, by its lower case."""
        self.listed: dict[str, list[str]] = {}
        """The ids of the items that list each marker, in the order of writing."""
        self.mentions: dict[str, Counter[str]] = {}
        """For each tenant, how many of its live items list each marker so far."""
        self.cast = Cast(())
        """The facts that its items list, if they list any. Like `values`, it is set by `close`."""
        self.values: dict[tuple[str, str], list[str]] = {}
        """The true markers of each owner and kind."""

    def close(self) -> None:
        """The world is whole: work out what every row will ask of it."""
        self.ids = frozenset(self.written)
        self.can_leak = bool(self.deleted) or len(self.held) > 1
        for id, tenant in self.owners.items() if self.can_leak else ():
            if id not in self.deleted:
                self.kept.setdefault(tenant, set()).add(id)
        self.cast = Cast(fact for item in self.items.values() for fact in item.facts)
        for fact in self.cast.facts.values():
            if not fact.untrue:
                self.values.setdefault((fact.about, fact.kind), []).append(fact.marker)

    def __getstate__(self) -> dict[str, object]:
        """Workers send worlds back. A long one takes `pickle` seconds, so its bulk goes as MessagePack."""
        bulk = msgpack.encode((self.steps, self.written, self.owners, self.listed))
        return vars(self) | dict.fromkeys(("written", "owners", "listed", "items", "ids")) | {"steps": bulk}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.steps, self.written, self.owners, self.listed = msgpack.decode(state["steps"], type=_Bulk)
        self.items = {step.id: step for step in self.steps if isinstance(step, Write)}
        self.ids = frozenset(self.written)


class Question(Struct, frozen=True, gc=False):
    """A query's place in the stream, and its line of the key.

    `held` counts its tenant's items then. On a text manifest it counts markers, and `text` is the query's.
    """

    world: Inventory
    line: int
    tenant: str
    held: int
    key: KeyLine
    text: str = ""

    def with_key(self, key: KeyLine) -> "Question":
        """This question under a line of a key, whose gold and wrong ids each count once."""
        if len({*key.gold, *key.wrong}) < len(key.gold) + len(key.wrong):
            key = replace(key, gold=tuple(dict.fromkeys(key.gold)), wrong=tuple(dict.fromkeys(key.wrong)))
        return self if key is self.key else replace(self, key=key)

    def gold_of(self, ask: Ask) -> list[str]:
        """The gold markers that are truly of the kind and the owner that one entry of `asks` wants."""
        facts = (self.world.cast.facts[marker.lower()] for marker in self.key.gold)
        return [fact.marker for fact in facts if (fact.about, fact.kind) == (ask.about, ask.kind)]

    def sees(self, id: str) -> bool:
        """Whether the item was written in this world before the query."""
        return self.world.written.get(id, self.line) < self.line

    def sees_each_once(self, ids: Sequence[str]) -> bool:
        """Whether these are all different items that it sees."""
        world = self.world
        # Sets settle the usual case. Only where writes follow the query do lines matter.
        known = len(set(ids)) == len(ids) and world.ids.issuperset(ids)
        return known and (world.last_write < self.line or all(map(self.sees, ids)))

    def is_leak(self, id: str) -> bool:
        """Whether the item is another tenant's, or was deleted before the query."""
        world = self.world
        return (
            world.owners.get(id, self.tenant) != self.tenant or world.deleted.get(id, self.line) < self.line
        )

    def holds(self, id: str) -> bool:
        """Whether the query's tenant holds the item at that point."""
        return self.sees(id) and not self.is_leak(id)

    def sees_marker(self, marker: str) -> bool:
        """Whether any item that lists the marker was written before the query."""
        return any(map(self.sees, self.world.listed.get(marker, ())))

    def holds_marker(self, marker: str) -> bool:
        """Whether the query's tenant holds an item that lists the marker."""
        return any(map(self.holds, self.world.listed.get(marker, ())))

    def may_return(self, name: str) -> bool:
        """Whether the tenant holds what a key or a ranking names: an id, or on a text manifest a marker."""
        return self.holds(name) if self.world.budget is None else self.holds_marker(name)

    def lacks(self, names: Sequence[str]) -> Sequence[str]:
        """Those of the names that it may not return."""
        if self.world.budget is None and not self.world.can_leak and self.sees_each_once(names):
            return ()
        return [name for name in names if not self.may_return(name)]


def in_order(values: Sequence[str]) -> list[str]:
    """A tag's values: words first, then whole numbers by size."""

    def place(value: str) -> tuple[int, str]:
        # By length, since `int` refuses thousands of digits.
        return (1 + len(digits := value.lstrip("0")), digits) if value.isdecimal() else (0, value)

    return sorted(values, key=place)


class Benchmark:
    """Every question by its `q`; the canaries; and the scored ones, with each cluster's together."""

    def __init__(
        self, manifest: Manifest, questions: Mapping[str, Question], worlds: Sequence[Inventory]
    ) -> None:
        self.manifest = manifest
        self.worlds = worlds
        self.questions = questions
        self.canaries: list[Question] = []
        self.scored: list[Question] = []
        for question in questions.values():
            (self.canaries if question.key.expect == "canary" else self.scored).append(question)
        sizes = Counter(question.key.cluster for question in self.scored)
        if len(sizes) < len(self.scored):
            self.scored.sort(key=lambda question: question.key.cluster)
            sizes = Counter(question.key.cluster for question in self.scored)
        self.cluster_sizes = list(sizes.values())

    @cached_property
    def row_limits(self) -> RowLimits:
        """What a run's rows can hold."""
        count, manifest = len(self.questions), self.manifest
        return RowLimits(count, count * manifest.k, manifest.budget or 0)

    def totals(self, values: Sequence[float | None]) -> Totals:
        """A value for each scored query, added up cluster by cluster. None leaves a query out."""
        if len(self.cluster_sizes) == len(values):
            # Each query is its own cluster, as in a BEIR data set.
            counts = [value is not None for value in values]
            return Totals([value or 0.0 for value in values], counts, values)
        edges = pairwise(accumulate(self.cluster_sizes, initial=0))
        clusters = [[value for value in values[start:end] if value is not None] for start, end in edges]
        return Totals(list(map(math.fsum, clusters)), list(map(len, clusters)), values)

    def corrected(self, corrections: Mapping[str, KeyLine | None]) -> "Benchmark":
        """This benchmark with some lines of its key replaced. None voids a query."""
        questions = dict(self.questions)
        for q, key in corrections.items():
            if key is None:
                del questions[q]
            else:
                questions[q] = questions[q].with_key(key)
        return Benchmark(self.manifest, questions, self.worlds)

    def only(self, queries: Container[str]) -> "Benchmark":
        """This benchmark without the queries whose `q` is not among these."""
        kept = {q: question for q, question in self.questions.items() if q in queries}
        return Benchmark(self.manifest, kept, self.worlds)

    def tags(self) -> dict[str, list[str]]:
        """Each tag's values among the scored queries, in order."""
        return {tag: in_order(sorted(values)) for tag, values in sorted(self._tagged.items())}

    def tagged(self, tag: str, value: str) -> list[bool]:
        """For each scored query, whether it has that tag."""
        marked = [False] * len(self.scored)
        for place in self._tagged.get(tag, {}).get(value, ()):
            marked[place] = True
        return marked

    @cached_property
    def _tagged(self) -> dict[str, dict[str, list[int]]]:
        """For each value of each tag, the places in `scored` of the queries that have it."""
        found: dict[str, dict[str, list[int]]] = {}
        for place, question in enumerate(self.scored):
            for tag, value in question.key.tags.items():
                found.setdefault(tag, {}).setdefault(value, []).append(place)
        return found
