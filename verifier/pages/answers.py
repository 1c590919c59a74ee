"""What runs returned, as data for the site's scripts, which show it beside each query.

A manifest's questions and items are on the site once, however many runs it has. So a run's file names items
by their line of the stream, and quotes only text that is the system's own, once however often it came back.
The files are scripts because a page on a disk may load a script, and may not fetch JSON.
They are most of the site's bytes, so each holds its JSON compressed, for assets/unpack.js to open.
"""

import zlib
from base64 import b64encode
from collections.abc import Iterable, Mapping, Sequence

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from verifier.formats.manifest import Manifest, Query, World
from verifier.pages import addresses, wording
from verifier.pages.listing import ListedRun, Listing
from verifier.pages.per_query import QueryResult
from verifier.pages.readings import ShownAnswer, ShownStatement, shown_answers, shown_statement
from verifier.scoring.benchmark import Inventory, Question
from verifier.scoring.failures import Account, cut_off, reading_of
from verifier.scoring.markers import cut_passages, leaks_in, marker_spans, markers_in, passages, ranking

MOST_QUERIES, MOST_IDS, MOST_CHARACTERS = 2500, 20, 3_000_000
"""The most that is published of one run, worst queries first. Its CSV has every query."""

Marked = list[str]
"""A text in pieces, of which every second one is a marker."""


def marked(world: Inventory, text: str) -> Marked:
    """Split a text at its markers."""
    edges = [edge for start, end, _ in marker_spans(world, text) for edge in (start, end)]
    pieces = zip([0, *edges], [*edges, len(text)], strict=True)
    return [wording.visible(text[start:end]) for start, end in pieces]


def returned_text(result: QueryResult) -> list[Marked]:
    """On a text manifest, the passages that were scored."""
    world = result.question.world
    return [
        marked(world, text) for text in cut_passages(passages(result.question, result.row), world.budget or 0)
    ]


def tags_of(question: Question) -> str:
    """A query's tags on one line."""
    return ", ".join(f"{tag} {value}" for tag, value in question.key.tags.items())


def _script(name: str, value: object) -> bytes:
    return b'var %s="%s";\n' % (name.encode(), b64encode(zlib.compress(msgspec.json.encode(value))))


class _Notes(Struct, frozen=True, omit_defaults=True):
    """What a query's page says about the things that came back."""

    leaks: Mapping[int | str, str] = {}
    """Why each item, by its line, or each marker is one."""
    beyond: Sequence[int] = ()
    """The leaks that are not among the things shown."""
    markers: Sequence[str] = ()
    """The ranking, where the headline reads that."""
    stop: str | None = None
    """The first marker past the headline's cut-off."""
    cut: int = 0
    """How many characters lay past the budget."""
    stated: Sequence[Sequence[int]] = ()
    """For each passage up to the last that states anything, its statements' places in the run's table."""
    doubted: Sequence[str] = ()
    """The untrue markers that the reader dropped."""
    asked: Sequence[ShownAnswer] = ()


_NO_NOTES = _Notes()


class _Evidence:
    """What one run returned. A thing is an item's line, or `-1 - n` for the text at place n of `texts`."""

    def __init__(self, manifest: Manifest) -> None:
        self._manifest, self._room = manifest, MOST_CHARACTERS
        self._places: dict[str, int] = {}
        self.texts: list[Marked] = []
        self.statements: dict[ShownStatement, int] = {}
        self.lines: set[int] = set()

    def of_query(self, result: QueryResult) -> tuple[object, ...]:
        """The things that came back, or None if the run has no room left for them; and any notes."""
        row, world = result.row, result.question.world
        if world.budget is None:
            shown, notes = list(map(world.written.__getitem__, row.ids[:MOST_IDS])), _NO_NOTES
        elif self._room >= 0 or row.text is None:
            shown, notes = self._passages(result, world.budget)
        else:
            return (None, self._with_leaks(_Notes(), result, ()))
        if result.outcome.leaked:
            notes = self._with_leaks(notes, result, shown)
        self.lines.update(shown)
        return (shown,) if notes == _NO_NOTES else (shown, notes)

    def _text(self, world: Inventory, text: str) -> int:
        # The same words may be a marker in one world and none in another.
        if (key := f"{world.name}\n{text}") not in self._places:
            self._places[key] = ~len(self.texts)
            self.texts.append(marked(world, text))
            self._room -= len(text)
        return self._places[key]

    def _passages(self, result: QueryResult, budget: int) -> tuple[list[int], _Notes]:
        question, row, world = result.question, result.row, result.question.world
        whole = passages(question, row)
        kept = cut_passages(whole, budget)
        items = 0 if row.text is not None else len(kept) - (tuple(whole[: len(kept)]) != kept)
        shown = [*map(world.written.__getitem__, row.ids[:items])]
        shown += [self._text(world, text) for text in kept[items:]]
        k, reading = cut_off(self._manifest), reading_of(self._manifest, result.outcome)
        names = markers_in(world, "\n".join(kept)) if reading else ranking(question, row)
        cut = row.cut + max(0, len("\n".join(whole)) - budget)
        notes = _Notes(stop=names[k] if len(names) > k else None, cut=cut)
        if reading is None:
            return shown, replace(notes, markers=tuple(names[: 2 * MOST_IDS]))
        if row.error is not None or not result.outcome.answers:
            return shown, notes
        found = reading.statements(k)
        stated: list[list[int]] = [[] for _ in range(found[-1].passage + 1 if found else 0)]
        for each in found:
            stated[each.passage].append(
                self.statements.setdefault(shown_statement(each), len(self.statements))
            )
        untrue = (name for name in names[:k] if (fact := world.cast.facts.get(name.lower())) and fact.untrue)
        doubted = [name for name in untrue if all(each.fact.marker != name for each in found)]
        return shown, replace(
            notes, stated=tuple(stated), doubted=tuple(doubted), asked=list(shown_answers(question, found))
        )

    def _with_leaks(self, notes: _Notes, result: QueryResult, shown: Sequence[int]) -> _Notes:
        world, row = result.question.world, result.row
        leaks = leaks_in(result.question, row)
        why = {world.written[leak.name] if leak.kind == "id" else leak.name: leak.why for leak in leaks}
        # A leak counts wherever it stands, so it is shown even from beyond the end.
        beyond = [line for line in why if isinstance(line, int) and line not in shown][:MOST_IDS]
        self.lines.update(beyond)
        dropped = [self._text(world, marker) for marker in row.other_markers if marker in why]
        return replace(notes, leaks=why, beyond=[*beyond, *dropped])


class Answers:
    """The scripts of one manifest. `cited` gathers the stream's lines that they name."""

    def __init__(self, listing: Listing, worlds: Iterable[World]) -> None:
        self._listing = listing
        steps = (step for world in worlds if listing.quotable for step in world.steps)
        self.queries: Mapping[str, Query] = {step.q: step for step in steps if isinstance(step, Query)}
        self.cited: set[int] = set()
        self._listed: dict[str, Question] = {}

    def of_run(self, entry: ListedRun, results: Sequence[QueryResult]) -> bytes:
        """Each row is a query, its place among `accounts`, and what came back."""
        accounts: dict[Account, int] = {}
        results = results[:MOST_QUERIES]
        self._listed.update({each.row.q: each.question for each in results})
        evidence = _Evidence(entry.manifest)
        returned = map(evidence.of_query, results) if self._listing.quotable else self._bare_ids(results)
        rows = [
            (wording.visible(each.row.q), accounts.setdefault(each.account, len(accounts)), *theirs)
            for each, theirs in zip(results, returned, strict=True)
        ]
        self.cited |= evidence.lines
        answers = {
            "name": wording.visible(self._listing.names.of(entry)),
            "claim": wording.claim(entry),
            "key": addresses.run_anchor(entry.path),
            "manifest": entry.manifest.name,
            "cutOff": cut_off(entry.manifest),
            "accounts": [(wording.query_score(a.value), a.verdict, a.reason) for a in accounts],
            "budget": entry.manifest.budget,
            "rows": rows,
            "texts": evidence.texts,
            "statements": list(evidence.statements),
        }
        return _script("answers", answers)

    def _bare_ids(self, results: Sequence[QueryResult]) -> list[tuple[object, ...]]:
        """Where no text may be published: the ids that the headline reads, as one text."""
        most = min(MOST_IDS, cut_off(self._listing.manifest))
        return [(wording.visible(" ".join(each.row.ids[:most])),) for each in results]

    def questions(self) -> bytes:
        """Of each query that a run lists: its tags, and its text and address, or else its gold."""
        name, found = self._listing.manifest.name, {}
        for q, question in sorted(self._listed.items()):
            if query := self.queries.get(q):
                about = (query.text, addresses.query(name, question.world.name, q))
            else:
                about = (" ".join(question.key.gold), "")
            found[wording.visible(q)] = list(map(wording.visible, (tags_of(question), *about)))
        return _script("questions", found)
