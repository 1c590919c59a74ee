"""Joins a stream and its key into a benchmark, refusing any that contradicts itself or the other."""

from collections.abc import Container, Iterable, Mapping
from sys import intern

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
from verifier.formats.problems import BadInput, Problem, Problems, quote
from verifier.scoring.benchmark import Benchmark, Inventory, Question


def index_benchmark(
    manifest: Manifest, stream: Iterable[tuple[int, Operation]], key: Lines[KeyLine]
) -> Benchmark:
    """Join a stream and its key. Raises BadInput if either contradicts itself or the other."""
    questions = _walk(stream, _Unasked(key.records))
    faults = {}
    for question in [each for each in questions.values() if not _is_plain(each)]:
        q = question.key.q
        questions[q] = question.with_key(question.key)
        if fault := key_fault(question, question.key):
            faults[q] = fault
    if faults or len(questions) != len(key.records):
        raise BadInput(_key_problems(key, questions, faults))
    return Benchmark(manifest, questions)


def _key_problems(key: Lines[KeyLine], asked: Container[str], faults: Mapping[str, str]) -> list[Problem]:
    problems, seen = Problems(KEY_FILE), set()
    for number, line in key:
        if line.q not in asked:
            problems.add("faults", number, f"the stream has no query {quote(line.q)}. Remove this line.")
        elif line.q in seen:
            problems.add("faults", number, f"{quote(line.q)} has two lines. Keep one.")
        elif line.q in faults:
            problems.add("faults", number, faults[line.q])
        seen.add(line.q)
    return problems.found()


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


class _Unasked:
    """Hands out each line of a key once. Only lines that are out of the stream's order need an index."""

    def __init__(self, lines: Iterable[KeyLine]) -> None:
        self._ahead = iter(lines)
        self._passed: dict[str, KeyLine] = {}

    def take(self, q: str) -> KeyLine | None:
        if self._passed and q in self._passed:
            return self._passed.pop(q)
        for line in self._ahead:
            if line.q == q:
                return line
            self._passed[line.q] = line
        return None


def _walk(stream: Iterable[tuple[int, Operation]], unasked: _Unasked) -> dict[str, Question]:
    problems = Problems(STREAM_FILE)
    questions: dict[str, Question] = {}
    worlds: dict[str, Inventory] = {}
    world = None
    for line, step in stream:
        fault = None
        if isinstance(step, Reset):
            if step.world in worlds:
                fault = f"the world {quote(step.world)} starts twice. Rename one."
            world = worlds[step.world] = Inventory(step.world)
        elif world is None:
            fault = 'no world has started. Begin the stream with {"op":"reset","world":"..."}.'
        elif not isinstance(step, Query):
            fault = _change(world, line, step, intern(step.tenant))
        elif (key := unasked.take(step.q)) is None:
            fault = f"{quote(step.q)} is asked twice, or has no line in the key. Give each query one line."
        else:
            tenant = intern(step.tenant)
            questions[key.q] = Question(world, line, tenant, world.held.setdefault(tenant, 0), key)
        if fault:
            problems.add("faults", line, fault)
    problems.refuse()
    for world in worlds.values():
        world.close()
    return questions


def _change(world: Inventory, line: int, step: Write | Delete, tenant: str) -> str | None:
    if isinstance(step, Write):
        if step.id in world.written:
            return f"{quote(step.id)} is written twice in one world. Give each item its own id."
        # Worlds may use the same ids. With one string for each, a row's ids are found by identity.
        id = intern(step.id)
        world.written[id] = world.last_write = line
        world.owners[id] = tenant
        world.held[tenant] = world.held.get(tenant, 0) + 1
    else:
        if world.owners.get(step.id) != tenant or step.id in world.deleted:
            return f"{quote(tenant)} does not hold {quote(step.id)} here. Delete only what is held."
        world.deleted[step.id] = line
        world.held[tenant] -= 1
    return None
