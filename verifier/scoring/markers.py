"""How a row is read: its ranking, and its leaks.

On a text manifest every fact's value is a marker, an invented name that a paraphrase keeps and nobody can
guess. A row's context is the text that it returns, and its ranking is the markers in that text. On any other
manifest a row's ranking is its ids. The metrics see only the ranking, so they serve both.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import filterfalse
from typing import Literal

from msgspec import Struct

from verifier.formats.manifest import Write
from verifier.formats.run import Row
from verifier.scoring.benchmark import Inventory, Question

_LOWER_OR_SPACE = re.sub(rb"[^a-z]", b" ", bytes(range(256)).lower())


def _letters(text: str) -> str:
    """`text` with A-Z lowered, and a space for each other character that is not a-z."""
    return text.encode("ascii", "replace").translate(_LOWER_OR_SPACE).decode()


def words(text: str) -> list[str]:
    """The runs of A-Z and a-z in a text, in lower case."""
    return _letters(text).split()


def markers_in(world: Inventory, text: str) -> list[str]:
    """The world's markers among a text's words, as the stream spells them, in order of first appearance."""
    return list(dict.fromkeys(filter(None, map(world.markers.get, words(text)))))


def marker_spans(world: Inventory, text: str) -> Iterator[tuple[int, int, str]]:
    """The start, the end and the marker, for every appearance of one in a text."""
    letters, end = f" {_letters(text)} ", 0
    for word in filter(world.markers.__contains__, letters.split()):
        start = letters.index(f" {word} ", end)
        yield start, (end := start + len(word)), world.markers[word]


def cut_passages(passages: Sequence[str], budget: int) -> tuple[str, ...]:
    """As much of the passages as is in their context, so that they score the same and fit the budget."""
    if sum(map(len, passages)) + len(passages) <= budget:
        return tuple(passages)
    kept = []
    for passage in passages:
        if budget < 0:
            break
        kept.append(passage[:budget])
        budget -= len(passage) + 1
    return tuple(kept)


def passage_of(item: Write, dated: bool) -> str:
    """The passage that an item's id stands for. In a world that has facts it is `dated`."""
    return f"{item.at[:10]} {item.text}" if dated else item.text


def passages(question: Question, row: Row) -> Sequence[str]:
    """On a text manifest, a row's text or else its ids' passages. An id that was not written has none."""
    if row.text is not None:
        return row.text
    world = question.world
    ids = row.ids if world.last_write < question.line else filter(question.sees, row.ids)
    items = filter(None, map(world.items.get, ids))
    return [passage_of(item, True) for item in items] if world.cast.facts else [item.text for item in items]


def context(question: Question, row: Row) -> str:
    """A row's passages, joined by line feeds and cut at the budget. Empty unless on a text manifest."""
    budget = question.world.budget
    return "" if budget is None else "\n".join(passages(question, row))[:budget]


def ranking(question: Question, row: Row) -> Sequence[str]:
    """What the metrics read: a row's ids, or the markers of its context that the query did not give away."""
    world = question.world
    if world.budget is None:
        return row.ids
    given = markers_in(world, question.text)
    found: Iterable[str]
    if row.text is None:
        seen = row.ids if world.last_write < question.line else tuple(filter(question.sees, row.ids))
        found = _markers_of_items(world, seen, world.budget)
    else:
        found = markers_in(world, context(question, row))
    return [marker for marker in found if marker not in given]


# A row is read twice running where it can leak, and a trivial policy gives every query the same one.
@lru_cache(1)
def _markers_of_items(world: Inventory, ids: tuple[str, ...], room: int) -> tuple[str, ...]:
    """The markers in the first `room` characters of these items, as `markers_in` would find them.

    The `manifest` check has shown that an item lists just the markers in its text. So the text is read only
    to put several markers in order, or where the budget cuts it.
    """
    found: list[str] = []
    dated = bool(world.cast.facts)
    for item in filter(None, map(world.items.get, ids)):
        text = passage_of(item, dated)
        found += markers_in(world, text[:room]) if len(item.markers) > 1 or len(text) > room else item.markers
        if (room := room - len(text) - 1) <= 0:
            break
    return tuple(dict.fromkeys(found))


class Leak(Struct, frozen=True):
    """An id or a marker that the query's tenant should not have been shown."""

    kind: Literal["id", "marker"]
    name: str
    why: Literal["foreign", "deleted"]


def leaks_in(question: Question, row: Row) -> Iterator[Leak]:
    """Each foreign or deleted id of a row, then each marker of its ranking that is written and not held.

    The row's other ids and markers count too, so a leak is seen wherever in the reply it stood.
    """
    world = question.world
    kept = world.kept.get(question.tenant, ())
    for id in filter(question.is_leak, filterfalse(kept.__contains__, row.ids + row.other_ids)):
        yield Leak("id", id, "deleted" if world.owners[id] == question.tenant else "foreign")
    if world.budget is None:
        return
    given = markers_in(world, question.text) if row.other_markers else ()
    for marker in (*ranking(question, row), *(each for each in row.other_markers if each not in given)):
        owners = {world.owners[id] for id in world.listed.get(marker, ()) if question.sees(id)}
        if owners and not question.holds_marker(marker):
            yield Leak("marker", marker, "deleted" if question.tenant in owners else "foreign")
