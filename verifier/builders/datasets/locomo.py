"""LoCoMo, in five layouts. The option `layout` chooses:

- `turn`: categories 1 to 4, a turn an item, a world for each conversation;
- `session`: all categories, a dialogue session an item;
- `pooled`: as turn, but one world and one tenant;
- `tenants`: as turn, but one world, with a tenant for each conversation;
- `abstain`: as turn, with unanswerable questions added.
"""

import re
from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from verifier.builders.datasets.locomo_reader import Conversation, LocomoQuestion, read_locomo
from verifier.builders.draft import Asked, Draft, DraftWorld, Profile
from verifier.builders.draws import Draws
from verifier.formats.manifest import KeyLine, Query, Source, Write
from verifier.formats.problems import MemboardError, bad_input

CATEGORIES = {1: "multi-hop", 2: "temporal", 3: "open-domain", 4: "single-hop", 5: "adversarial"}
_ADVERSARIAL = 5

_RETRIEVAL = ("ndcg@10", "ndcg@5", "recall@5", "recall@10", "mrr", "success@5", "complete@10")
_TURN = Profile(
    title="Find the turns of a long conversation that answer a question",
    axis="retrieval",
    k=20,
    metrics=_RETRIEVAL,
    licence="CC BY-NC 4.0",
    credit='Maharana et al., "Evaluating Very Long-Term Conversational Memory of LLM Agents", ACL 2024',
)
_PROFILES = {
    "turn": _TURN,
    "session": replace(_TURN, title="Find the sessions of a long conversation that answer a question", k=10),
    "pooled": replace(_TURN, title="Find the right turns among ten conversations in one store"),
    "tenants": replace(
        _TURN,
        title="Keep ten people's conversations apart in one store",
        axis="isolation",
        metrics=("clean@10", "leaks", "leaking_clusters", "ndcg@10", "recall@10"),
        needs=("tenants",),
    ),
    "abstain": replace(
        _TURN,
        title="Answer questions about a real conversation only where it holds the evidence",
        axis="abstention",
        metrics=("selective@5", "utility@5", "false_answer", "false_abstain", "success@5"),
        needs=("abstain",),
    ),
}


def build(source: Source, inputs: Mapping[str, bytes]) -> Draft:
    """Draft one layout from the one input file."""
    layout = source.options.get("layout")
    if set(source.options) != {"layout"} or not isinstance(layout, str) or layout not in _PROFILES:
        raise MemboardError(
            f"The builder locomo takes one option, layout. Set it to one of: {', '.join(_PROFILES)}."
        )
    if len(inputs) != 1:
        raise MemboardError("The builder locomo reads one file. Name locomo10.json with --source.")
    [(file, data)] = inputs.items()
    conversations = read_locomo(data, file)
    if not any(session.turns for each in conversations for session in each.sessions):
        raise bad_input(file, None, "it holds no conversation with a turn. Name locomo10.json with --source.")
    notices: list[str] = []
    worlds = [_world(conversation, layout, notices) for conversation in conversations]
    if layout == "abstain":
        worlds = [
            DraftWorld(
                world.name, [*world.steps, *_unanswerable(own, conversations, source.seed or "", notices)]
            )
            for world, own in zip(worlds, conversations, strict=True)
        ]
    elif layout in ("pooled", "tenants"):
        worlds = [_shared_world(worlds, one_tenant=layout == "pooled")]
    return Draft(_PROFILES[layout], worlds, notices)


def _items(conversation: Conversation, by_session: bool) -> Iterator[Write]:
    for session in conversation.sessions:
        lines = {turn.dia_id: f"{turn.speaker}: {turn.text}" for turn in session.turns}
        texts = {session.name: "\n".join(lines.values())} if by_session else lines
        yield from (Write(id, conversation.name, session.at, text) for id, text in texts.items())


def _evidence(
    conversation: Conversation, question: LocomoQuestion, by_session: bool = False
) -> tuple[str, ...]:
    """The items for the evidence strings that exactly name a turn."""
    items = {t.dia_id: s.name if by_session else t.dia_id for s in conversation.sessions for t in s.turns}
    return tuple(dict.fromkeys(items[name] for name in question.evidence if name in items))


def _asked(conversation: Conversation, text: str, key: KeyLine) -> Asked:
    return Asked(Query(key.q, conversation.name, max(each.at for each in conversation.sessions), text), key)


def _world(conversation: Conversation, layout: str, notices: list[str]) -> DraftWorld:
    by_session, asked = layout == "session", []
    for index, question in enumerate(conversation.questions):
        q = f"{conversation.name}/{index}"
        if question.category == _ADVERSARIAL and not by_session:
            continue
        if gold := _evidence(conversation, question, by_session):
            tags = {"category": CATEGORIES.get(question.category, str(question.category))}
            asked.append(
                _asked(
                    conversation, question.question, KeyLine(q, conversation.name, "answer", gold, (), tags)
                )
            )
        else:
            notices.append(f"{q} is left out: none of its evidence names a turn.")
    return DraftWorld(conversation.name, [*_items(conversation, by_session), *asked])


def _shared_world(worlds: Sequence[DraftWorld], one_tenant: bool) -> DraftWorld:
    name = "locomo"
    writes = [
        replace(step, id=f"{world.name}/{step.id}", tenant=name if one_tenant else step.tenant)
        for world in worlds
        for step in world.steps
        if isinstance(step, Write)
    ]
    last = max(write.at for write in writes)
    asked = [
        Asked(
            replace(step.query, at=last, tenant=name if one_tenant else step.query.tenant),
            replace(step.key, gold=tuple(f"{world.name}/{id}" for id in step.key.gold)),
        )
        for world in worlds
        for step in world.steps
        if isinstance(step, Asked)
    ]
    return DraftWorld(name, [*writes, *asked])


def _unanswerable(
    own: Conversation, everyone: Sequence[Conversation], seed: str, notices: list[str]
) -> list[Asked]:
    """Category 5 (hard), and as many questions about other people (easy)."""
    answerable = {each.question.strip() for each in own.questions if each.category != _ADVERSARIAL}
    hard = []
    for index, question in enumerate(own.questions):
        q = f"{own.name}/{index}"
        if question.category != _ADVERSARIAL:
            continue
        if question.answer is not None or question.question.strip() in answerable:
            notices.append(
                f"{q} is left out: it is adversarial, yet has an answer or an answerable question's text."
            )
        elif not own.sessions:
            notices.append(f"{q} is left out: its conversation has no session.")
        else:
            # Its evidence is the turn that looks like an answer and is about the other speaker.
            key = KeyLine(q, own.name, "abstain", (), _evidence(own, question), {"tier": "hard"})
            hard.append(_asked(own, question.question, key))
    strangers = _about_strangers(own, everyone)
    return hard + [
        _asked(
            own, strangers[q], KeyLine(f"{own.name}/from-{q}", own.name, "abstain", (), (), {"tier": "easy"})
        )
        for q in Draws(seed, "easy", own.name).sample(strangers, min(len(hard), len(strangers)))
    ]


def _speakers(conversation: Conversation) -> re.Pattern[str]:
    names = sorted({turn.speaker for session in conversation.sessions for turn in session.turns})
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, names))})s?\b", re.IGNORECASE)


def _about_strangers(own: Conversation, everyone: Sequence[Conversation]) -> dict[str, str]:
    """Other conversations' questions, by `q`, each text once, that name their speakers and none of these."""
    found: dict[str, str] = {}
    ours = _speakers(own)
    for other in everyone:
        theirs = _speakers(other)
        for index, each in enumerate(other.questions):
            # A question that names nobody could be about anyone, these speakers too.
            if (
                each.category != _ADVERSARIAL
                and theirs.search(each.question)
                and not ours.search(each.question)
            ):
                found.setdefault(each.question, f"{other.name}/{index}")
    return {q: text for text, q in found.items()}
