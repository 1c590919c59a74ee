"""A manifest's stream and key, joined and indexed once for all the runs that are scored against them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from sys import intern

from msgspec import Struct
from msgspec.structs import replace

from verifier.formats.jsonl import Lines
from verifier.formats.manifest import (
    KEY_FILE,
    STREAM_FILE,
    Delete,
    KeyLine,
    Manifest,
    Operation,
    Query,
    Reset,
    Write,
)
from verifier.formats.problems import Problems, quote


class Inventory:
    """What one world wrote and deleted, by line of the stream."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.written: dict[str, int] = {}
        self.deleted: dict[str, int] = {}
        self.owners: dict[str, str] = {}
        self.held: dict[str, int] = {}
        """How many items each tenant holds so far. Tenants that only ask are here too."""
        self.last_write = 0

    @cached_property
    def ids(self) -> frozenset[str]:
        """Every id that was written. Ask only once the world is whole."""
        return frozenset(self.written)

    @cached_property
    def can_leak(self) -> bool:
        """Whether any id here could be foreign or deleted. Ask only once the world is whole."""
        return bool(self.deleted) or len(self.held) > 1


class Question(Struct, frozen=True, gc=False):
    """A query's place in the stream, and its line of the key. `held` counts its tenant's items then."""

    world: Inventory
    line: int
    tenant: str
    held: int
    key: KeyLine

    def sees(self, id: str) -> bool:
        """Whether the item was written in this world before the query."""
        return self.world.written.get(id, self.line) < self.line

    def sees_each_once(self, ids: Sequence[str]) -> bool:
        """Whether these are all different items that it sees."""
        world = self.world
        # One set operation settles the usual case. Only where writes follow the query do lines matter.
        known = len(world.ids.intersection(ids)) == len(ids)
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


class Benchmark:
    """Every question by its `q`; the canaries; and the scored ones, with each cluster's together."""

    def __init__(self, manifest: Manifest, questions: Mapping[str, Question]) -> None:
        self.manifest = manifest
        self.questions = questions
        self.canaries = [each for each in questions.values() if each.key.expect == "canary"]
        self.scored = [each for each in questions.values() if each.key.expect != "canary"]
        clusters = Counter([question.key.cluster for question in self.scored])
        if len(clusters) < len(self.scored):
            self.scored.sort(key=lambda question: question.key.cluster)
            self.cluster_sizes = [clusters[name] for name in sorted(clusters)]
        else:
            self.cluster_sizes = list(clusters.values())

    def corrected(self, corrections: Mapping[str, KeyLine | None]) -> "Benchmark":
        """This benchmark with some lines of its key replaced. None voids a query."""
        questions = dict(self.questions)
        for q, key in corrections.items():
            if key is None:
                del questions[q]
            else:
                questions[q] = replace(questions[q], key=_as_sets(key))
        return Benchmark(self.manifest, questions)

    def tags(self) -> dict[str, list[str]]:
        """Each tag's values among the scored queries, sorted."""
        found: dict[str, list[str]] = {}
        for tag, value in sorted({pair for question in self.scored for pair in question.key.tags.items()}):
            found.setdefault(tag, []).append(value)
        return found

    def tagged(self, tag: str, value: str) -> list[bool]:
        """For each scored query, whether it has that tag."""
        return [question.key.tags.get(tag) == value for question in self.scored]


def index_benchmark(
    manifest: Manifest, stream: Iterable[tuple[int, Operation]], key: Lines[KeyLine]
) -> Benchmark:
    """Join a stream and its key. Raises BadInput if either contradicts itself or the other."""
    problems = Problems(KEY_FILE)
    questions = _walk(stream, {line.q: line for line in key.records})
    for number, line in key:
        question = questions.get(line.q)
        if question is None:
            problems.add("faults", number, f"the stream has no query {quote(line.q)}. Remove this line.")
        elif question.key is not line:
            problems.add("faults", number, f"{quote(line.q)} has two lines. Keep one.")
        elif not _is_plain(question):
            questions[line.q] = replace(question, key=_as_sets(line))
            if fault := key_fault(question, line):
                problems.add("faults", number, fault)
    problems.refuse()
    return Benchmark(manifest, questions)


def _is_plain(question: Question) -> bool:
    """The quick way to see that the commonest kind of line has no fault and no repeated id."""
    key = question.key
    simple = key.expect == "answer" and not key.wrong and not question.world.can_leak
    return simple and bool(key.gold) and question.sees_each_once(key.gold)


def key_fault(question: Question, key: KeyLine) -> str | None:
    """Why `key` cannot be the key of that question, if it cannot."""
    if (key.expect == "abstain") == bool(key.gold):
        return f"{quote(key.q)} expects {key.expect}: gold must be empty for abstain, and only then."
    if key.expect == "canary" and len(key.gold) != 1:
        return f"{quote(key.q)} is a canary. Give it exactly one gold id."
    for id in key.gold:
        if not question.holds(id):
            return f"the gold id {quote(id)} is not held by the tenant of {quote(key.q)}. Name one that is."
    for id in key.wrong:
        if id in key.gold or not question.sees(id):
            return f"the wrong id {quote(id)} is gold, or not written before {quote(key.q)}. Remove it."
    return None


def _as_sets(key: KeyLine) -> KeyLine:
    return replace(key, gold=tuple(dict.fromkeys(key.gold)), wrong=tuple(dict.fromkeys(key.wrong)))


def _walk(stream: Iterable[tuple[int, Operation]], unasked: dict[str, KeyLine]) -> dict[str, Question]:
    problems = Problems(STREAM_FILE)
    questions: dict[str, Question] = {}
    worlds: set[str] = set()
    world = None
    for line, step in stream:
        fault = None
        if isinstance(step, Reset):
            if step.world in worlds:
                fault = f"the world {quote(step.world)} starts twice. Rename one."
            worlds.add(step.world)
            world = Inventory(step.world)
        elif world is None:
            fault = 'no world has started. Begin the stream with {"op":"reset","world":"..."}.'
        elif not isinstance(step, Query):
            fault = _change(world, line, step, intern(step.tenant))
        elif (key := unasked.pop(step.q, None)) is None:
            fault = f"{quote(step.q)} is asked twice, or has no line in the key. Give each query one line."
        else:
            tenant = intern(step.tenant)
            questions[key.q] = Question(world, line, tenant, world.held.setdefault(tenant, 0), key)
        if fault:
            problems.add("faults", line, fault)
    problems.refuse()
    return questions


def _change(world: Inventory, line: int, step: Write | Delete, tenant: str) -> str | None:
    if isinstance(step, Write):
        if step.id in world.written:
            return f"{quote(step.id)} is written twice in one world. Give each item its own id."
        world.written[step.id] = world.last_write = line
        world.owners[step.id] = tenant
        world.held[tenant] = world.held.get(tenant, 0) + 1
    else:
        if world.owners.get(step.id) != tenant or step.id in world.deleted:
            return f"{quote(tenant)} does not hold {quote(step.id)} here. Delete only what is held."
        world.deleted[step.id] = line
        world.held[tenant] -= 1
    return None
