"""`memboard explain`: a run's rows beside the text that they stand for."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, get_args

from msgspec import Struct

from verifier.builders.registry import builder_of
from verifier.diagnosis.ages import AgeScore, evidence_ages, scores_by_age
from verifier.diagnosis.by_type import TypeScore, scores_by_type
from verifier.diagnosis.effects import Effect, effects
from verifier.formats.fields import Verdict
from verifier.formats.manifest import Ask, Expect, Query, World, Write
from verifier.formats.problems import MemboardError, quote
from verifier.formats.run import Row
from verifier.scoring.benchmark import Question
from verifier.scoring.failures import Kind, account, cut_off, kind_of, kinds, reading_of
from verifier.scoring.grading import GradedRun
from verifier.scoring.intervals import Score
from verifier.scoring.markers import Leak, cut_passages, leaks_in, marker_spans, passages, ranking
from verifier.scoring.metrics.registry import find_metric
from verifier.scoring.outcome import outcome_of
from verifier.scoring.reader import Result, Statement

Role = Literal["foreign", "deleted", "gold", "untrue", "stale", "look-alike", "other"]
"""What an item or a marker is to one query. An item with several takes the first."""

Versions = Mapping[str, Sequence[str]]
"""For each stale entry of one query's key, the gold of which it is another version."""

_GOLD_ABSENT: Sequence[Kind] = ("not-returned", "update-missed", "missed")


class MarkerPlace(Struct, frozen=True):
    """A marker at `start:end` of a text, and its place in the row's ranking if it has one."""

    marker: str
    start: int
    end: int
    rank: int | None
    role: Role


class Item(Struct, frozen=True):
    """A written item or a returned passage, what it is to one query, and where in the row it came back.

    A passage has no `id` and no `at`. On a text manifest a gold item has the rank of its marker, and `read`
    says how many characters of a returned one lie within the budget.
    """

    id: str | None
    rank: int | None
    role: Role
    at: str | None
    text: str
    markers: Sequence[MarkerPlace] = ()
    read: int | None = None


class Answer(Struct, frozen=True):
    """The reader's result on one query, and the entry of `asks` that decides it.

    `statements` are all those of that entry's kind, and `used` the ones that the result rests on.
    """

    result: Result
    ask: Ask
    statements: Sequence[Statement]
    used: Sequence[Statement]


class QueryStory(Struct, frozen=True):
    """One query, its gold and its row. `value` is what it adds to the headline, if that counts it.

    The headline reads the first `cut_off` of `ranking`: ids, or markers where there is a `budget`.
    """

    query: Query
    tags: dict[str, str]
    expect: Expect
    verdict: Verdict | None
    error: str | None
    kind: Kind
    value: float | None
    gold: list[Item]
    returned: list[Item]
    reason: str | None
    ranking: Sequence[str]
    cut_off: int
    budget: int | None
    answer: Answer | None = None
    cut: int = 0
    """How many characters of the reply's text lay past the budget, and were not kept."""
    leaks: Sequence[Leak] = ()


class RunStory(Struct, frozen=True):
    """A run's scored queries by kind, type and age, and the effect of each stressor that its worlds vary."""

    manifest: str
    headline: str
    score: Score
    counts: dict[Kind, int]
    queries: dict[Kind, list[str]]
    stressors: list[Effect]
    by_age: list[AgeScore]
    by_type: list[TypeScore]
    cut_rows: int
    """How many rows that lack their gold were cut at the budget, past which it may have been."""


class Explainer:
    """Scored rows, with the worlds that they were played on."""

    def __init__(self, graded: GradedRun, rows: Mapping[str, Row], worlds: Sequence[World]) -> None:
        self.graded, self.rows, self._worlds = graded, rows, worlds
        self.benchmark = graded.benchmark
        self.manifest = self.benchmark.manifest
        self._builder = builder_of(self.manifest.source)
        self.queries = {step.q: step for world in worlds for step in world.steps if isinstance(step, Query)}
        self.writes = {
            world.name: {step.id: step for step in world.steps if isinstance(step, Write)} for world in worlds
        }

    def by_kind(self) -> dict[Kind, list[str]]:
        """Sort every scored query."""
        queries: dict[Kind, list[str]] = {kind: [] for kind in kinds(self.manifest)}
        for question in self.benchmark.scored:
            queries[self.kind(question)].append(question.key.q)
        return queries

    def run(self) -> RunStory:
        """Show the whole run."""
        queries = self.by_kind()
        stressors = self._builder.stressors if self._builder else ()
        score = find_metric(self.manifest.headline).interval(self.graded.headline())
        gold = {each.key.q: [write.id for write in self.gold(each)] for each in self.benchmark.scored}
        return RunStory(
            self.manifest.name,
            self.manifest.headline,
            score,
            {kind: len(each) for kind, each in queries.items()},
            queries,
            [effect for tag in stressors for effect in effects(self.graded, tag)],
            scores_by_age(self.graded, evidence_ages(self._worlds, gold)),
            scores_by_type(self.graded, queries),
            sum(bool(self.rows[q].cut) for kind in _GOLD_ABSENT for q in queries.get(kind, ())),
        )

    def query(self, q: str) -> QueryStory:
        """Show one query. Raises MemboardError if the run has no such row."""
        if q not in self.rows:
            raise MemboardError(
                f"The run has no query {quote(q)}. Name one such as {quote(self.benchmark.scored[0].key.q)}; "
                "`memboard explain RUN --json` lists them all."
            )
        if q not in self.benchmark.questions:
            raise MemboardError(f"An erratum voids {quote(q)}. Give --original to see it as it was.")
        question, row = self.benchmark.questions[q], self.rows[q]
        key, outcome = question.key, outcome_of(question, row)
        scored = None if key.expect == "canary" else account(self.manifest, outcome, row)
        reading = _RowReading(question, row, self.versions(question))
        answer = None
        if read := reading_of(self.manifest, outcome):
            found = read.statements(k := cut_off(self.manifest))
            ask, _, used = read.worst(found)
            stated = [each for each in found if each.fact.kind == ask.kind]
            answer = Answer(read.result(k), ask, stated, used)
        return QueryStory(
            query=self.queries[q],
            tags=key.tags,
            expect=key.expect,
            verdict=outcome.verdict if row.error is None else None,
            error=row.error,
            kind=self.kind(question),
            value=scored.value if scored else None,
            gold=list(reading.gold(self.gold(question))),
            returned=list(reading.returned(self.writes[question.world.name])),
            reason=scored.reason if scored else None,
            ranking=reading.ranking,
            cut_off=cut_off(self.manifest),
            budget=self.manifest.budget,
            answer=answer,
            cut=row.cut,
            leaks=list(leaks_in(question, row)),
        )

    def kind(self, question: Question) -> Kind:
        """How the run fared on one query."""
        if question.key.expect == "canary":
            return "uncounted"
        row, versions = self.rows[question.key.q], self.versions(question)
        ranked = ranking(question, row) if versions else ()
        read = enumerate(ranked[: cut_off(self.manifest)])
        stale = any(gold in ranked[at:] for at, name in read for gold in versions.get(name, ()))
        return kind_of(self.manifest, outcome_of(question, row), row, stale)

    def gold(self, question: Question) -> list[Write]:
        """A query's gold items, or the held items that list its gold markers, in the order written."""
        world, ids = question.world, set(question.key.gold)
        if world.budget is not None:
            ids = {id for marker in ids for id in world.listed[marker] if question.holds(id)}
        return [self.writes[world.name][id] for id in sorted(ids, key=world.written.__getitem__)]

    def versions(self, question: Question) -> Versions:
        """Which of the key's wrong entries are stale, and not mere look-alikes.

        The key does not say. Where the stream has facts, or the builder can read its own text, a stale entry
        is about the same fact as a gold one. Elsewhere every wrong entry is taken as stale.
        """
        key, writes, builder = question.key, self.writes[question.world.name], self._builder
        if key.asks:
            values = question.world.values
            others = ((ask, name) for ask in key.asks for name in values.get((ask.about, ask.kind), ()))
            return {name: question.gold_of(ask) for ask, name in others if name in key.wrong}
        if not builder or not builder.topic_reader:
            return dict.fromkeys(key.wrong, key.gold) if key.gold else {}
        return {
            id: same
            for id in key.wrong
            if (topic := builder.topic(writes[id].text))
            and (same := [gold for gold in key.gold if builder.topic(writes[gold].text) == topic])
        }


class _RowReading:
    """Gives each item and marker of one row its rank and its role."""

    def __init__(self, question: Question, row: Row, versions: Versions) -> None:
        self._question, self._row = question, row
        self.ranking = ranking(question, row)
        self._ranks = {name: place for place, name in enumerate(self.ranking, 1)}
        self._roles: dict[str, Role] = dict.fromkeys(question.key.wrong, "look-alike")
        self._roles |= dict.fromkeys(versions, "stale")
        facts = question.world.cast.facts
        self._roles |= {name: "untrue" for name in self.ranking if facts and facts[name.lower()].untrue}
        self._roles |= dict.fromkeys(question.key.gold, "gold")
        self._roles |= {leak.name: leak.why for leak in leaks_in(question, row)}

    def gold(self, writes: Sequence[Write]) -> Iterator[Item]:
        for write in writes:
            mentions = [each for each in self._mentions(write.text) if each.role == "gold"]
            rank = mentions[0].rank if mentions else self._ranks.get(write.id)
            yield Item(write.id, rank, "gold", write.at, write.text, mentions)

    def returned(self, writes: Mapping[str, Write]) -> Iterator[Item]:
        row, budget = self._row, self._question.world.budget
        texts = [writes[id].text for id in row.ids] if budget is None else passages(self._question, row)
        within = () if budget is None else cut_passages(texts, budget)
        for place, text in enumerate(texts):
            write = writes[row.ids[place]] if row.ids else None
            read = within[place] if place < len(within) else ""
            mentions = self._mentions(read)
            roles = {self._roles.get(write.id) if write else None, *(each.role for each in mentions), "other"}
            yield Item(
                id=write.id if write else None,
                rank=place + 1,
                role=next(role for role in get_args(Role) if role in roles),
                at=write.at if write else None,
                text=text,
                markers=mentions,
                read=None if budget is None else len(read),
            )

    def _mentions(self, text: str) -> list[MarkerPlace]:
        return [
            MarkerPlace(marker, start, end, self._ranks.get(marker), self._roles.get(marker, "other"))
            for start, end, marker in marker_spans(self._question.world, text)
        ]
