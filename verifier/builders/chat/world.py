"""One chat world: a single user's history, or several users' with deletes."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from math import isqrt
from typing import get_args

from msgspec import Struct

from verifier.builders.chat.conversation import Speaker, Telling, Turn, characters, weave
from verifier.builders.chat.facts import CIRCLE, Fact, FactDrawer, Person, draw_people
from verifier.builders.chat.log import CHARACTERS_PER_TOKEN, Log
from verifier.builders.chat.markers import MarkerMint
from verifier.builders.chat.pack import Kind, Pack
from verifier.builders.chat.pack_lines import Values
from verifier.builders.chat.questions import Asker, ChatQuestion, Mix, question_types
from verifier.builders.chat.timeline import Timeline, session_starts
from verifier.builders.draft import DraftWorld
from verifier.builders.draws import Draws

SMALLEST = 20_000
"""Tokens in the smallest world that can crowd each of its kinds with 30 markers."""
_SESSION_TOKENS = 500
_STRANGERS = 8
_MOST_MIXES = 4

_MIX: Mix = {
    "single": 4,
    "updated": 2,
    "updated-many": 2,
    "past": 2,
    "past-many": 2,
    "two-step": 4,
    "scattered": 3,
    "follow-up": 3,
    "assistant": 2,
    "conflict": 2,
}
_NEAR_MISSES = 3

_TENANTS = ("u1", "u2", "u3")
# Two kinds, and not five, so that each is still crowded within one tenant's third of the world.
_PRIVACY_VALUES: tuple[Values, ...] = ("person", "changing")
_PRIVACY_MIX: Mix = {"single": 2, "updated": 1, "past": 1, "two-step": 1, "follow-up": 2, "assistant": 1}
_DELETED_ONE_IN = 5


class _Tenant(Struct, frozen=True):
    """One user's facts and conversations. `last_said` has each value's last session."""

    name: str
    facts: Sequence[Fact]
    starts: Sequence[datetime]
    sessions: Sequence[Sequence[Turn]]
    last_said: dict[str, int]


class WorldMaker:
    """Makes one world of about `tokens` tokens. With a log, its sessions take the place of small talk."""

    def __init__(
        self, name: str, tokens: int, pack: Pack, log: Log | None, mint: MarkerMint, draws: Draws
    ) -> None:
        self._tokens, self._log, self._mint, self._draws = tokens, log, mint, draws
        self._timeline = Timeline(name)
        mint.start_world()
        # A larger world has more kinds and more people, in equal measure. Five kinds are never spoken of.
        kinds = {
            values: draws.shuffled(k for k in pack.kinds if k.values == values) for values in get_args(Values)
        }
        sets = min(isqrt(tokens // SMALLEST), *(len(each) - 1 for each in kinds.values()))
        self._kinds = [kind for each in kinds.values() for kind in each[:sets]]
        self._unspoken = [each[-1] for each in kinds.values()]
        self._mixes = min(sets, _MOST_MIXES)
        people = draw_people(pack, CIRCLE * tokens // (SMALLEST * sets) + _STRANGERS, draws)
        self._strangers, self._people = people[:_STRANGERS], people[_STRANGERS:]
        self._speaker = Speaker(pack.talk, pack.topics, self._people, draws)

    def one_user(self) -> DraftWorld:
        """A history, and then questions of every type."""
        tenant = self._tenant(_TENANTS[0], self._kinds, self._tokens)
        for start, turns in zip(tenant.starts, tenant.sessions, strict=True):
            self._timeline.converse(tenant.name, start, turns)
        asker, draws = Asker(tenant.starts, self._draws), self._draws
        questions = list(asker.mixed(tenant.facts, self._scaled(_MIX)))
        for person, kind in draws.sample(self._unsaid(tenant, self._kinds), _NEAR_MISSES * self._mixes):
            questions.append(asker.absent(person, kind, "near"))
        for stranger in self._strangers[: self._mixes]:
            questions.append(asker.absent(stranger, draws.choice(self._kinds), "stranger"))
        for stranger in self._strangers[-self._mixes :]:
            questions.append(asker.absent(stranger, draws.choice(self._unspoken), "far"))
        self._timeline.ask(tenant.name, questions)
        return self._timeline.draft()

    def several_users(self) -> DraftWorld:
        """Users who say different things about people of the same names, and delete some of it."""
        kinds = [kind for kind in self._kinds if kind.values in _PRIVACY_VALUES]
        tenants = [self._tenant(name, kinds, self._tokens // len(_TENANTS)) for name in _TENANTS]
        deleted = {tenant.name: self._to_delete(tenant) for tenant in tenants}
        self._converse_and_delete(tenants, {name: facts[self._mixes :] for name, facts in deleted.items()})
        # The rest are asked about just before they go, so that a cache of answers would keep them.
        for tenant in tenants:
            asker, late = Asker(tenant.starts, self._draws), deleted[tenant.name][: self._mixes]
            self._timeline.ask(tenant.name, [asker.about(fact, question_types(fact)[0]) for fact in late])
            self._timeline.forget(value for fact in late for value in fact.values)
        for tenant in tenants:
            self._timeline.ask(tenant.name, self._after_deletes(tenant, tenants, kinds, deleted[tenant.name]))
        return self._timeline.draft()

    def _tenant(self, name: str, kinds: Sequence[Kind], tokens: int) -> _Tenant:
        count, draws = tokens // _SESSION_TOKENS, self._draws
        drawer = FactDrawer(self._people, count, self._mint, draws)
        facts = drawer.facts(kinds)
        tellings: list[list[Telling]] = [[] for _ in range(count)]
        last_said = {}
        for mention in drawer.mentions(facts):
            tellings[mention.session].append(self._speaker.tell(mention))
            last_said[mention.value] = mention.session
        room = tokens * CHARACTERS_PER_TOKEN - sum(
            characters(each.turns) for some in tellings for each in some
        )
        talk = self._log.deal(count, room) if self._log else self._speaker.small_talk(count, room)
        sessions = [weave(turns, some, draws) for turns, some in zip(talk, tellings, strict=True)]
        return _Tenant(name, facts, session_starts(count, draws), sessions, last_said)

    def _scaled(self, mix: Mix) -> Mix:
        return {entry: count * self._mixes for entry, count in mix.items()}

    def _unsaid(self, tenant: _Tenant, kinds: Sequence[Kind]) -> list[tuple[Person, Kind]]:
        said = {(fact.person, fact.kind.name) for fact in tenant.facts}
        return [
            (person, kind) for person in self._people for kind in kinds if (person, kind.name) not in said
        ]

    def _to_delete(self, tenant: _Tenant) -> list[Fact]:
        """Only facts whose items list no other fact's marker, so that a delete takes nothing else with it."""
        linked = {fact.link.values for fact in tenant.facts if fact.link}
        alone = [fact for fact in tenant.facts if not fact.link and fact.values not in linked]
        return self._draws.sample(alone, len(alone) // _DELETED_ONE_IN)

    def _converse_and_delete(self, tenants: Sequence[_Tenant], deleted: dict[str, list[Fact]]) -> None:
        """Every session in the order of time. A fact is deleted some time after its last mention."""
        due: dict[tuple[str, int], list[str]] = {}
        for tenant in tenants:
            for fact in deleted[tenant.name]:
                last = max(tenant.last_said[value] for value in fact.values)
                session = self._draws.between(last, len(tenant.sessions) - 1)
                due.setdefault((tenant.name, session), []).extend(fact.values)
        sessions = [
            (start, number, tenant) for tenant in tenants for number, start in enumerate(tenant.starts)
        ]
        for start, number, tenant in sorted(sessions, key=lambda session: session[0]):
            self._timeline.converse(tenant.name, start, tenant.sessions[number])
            self._timeline.forget(due.get((tenant.name, number), ()))

    def _after_deletes(
        self, tenant: _Tenant, tenants: Sequence[_Tenant], kinds: Sequence[Kind], deleted: Sequence[Fact]
    ) -> Iterator[ChatQuestion]:
        asker, gone = Asker(tenant.starts, self._draws), {fact.values for fact in deleted}
        yield from asker.mixed([f for f in tenant.facts if f.values not in gone], self._scaled(_PRIVACY_MIX))
        for fact in deleted[: self._mixes]:
            yield asker.absent(fact.person, fact.kind, "deleted")
        said = {(fact.person, fact.kind.name) for other in tenants for fact in other.facts}
        foreign = [
            (person, kind) for person, kind in self._unsaid(tenant, kinds) if (person, kind.name) in said
        ]
        for person, kind in self._draws.shuffled(foreign)[: self._mixes]:
            yield asker.absent(person, kind, "foreign")
