"""How the reader read one row, in the words that a query's page prints. The page's script decides nothing."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from verifier.formats.manifest import USER, Ask
from verifier.pages.wording import visible
from verifier.scoring.benchmark import Question
from verifier.scoring.reader import Result, Statement, answer


class ShownStatement(Struct, frozen=True, array_like=True, omit_defaults=True):
    """A marker, with the owner and the date that the reader gave it. `truth` is set where it is false."""

    marker: str
    kind: str
    owner: str
    date: str
    truth: str = ""


class ShownAnswer(Struct, frozen=True, array_like=True):
    """One entry of `asks`. `used` are the places, among the row's statements, of those that decided it."""

    kind: str
    sought: str
    result: Result
    used: Sequence[int]


def _kind(kind: str) -> str:
    return visible(re.sub("[-_]", " ", kind))


def _whose(owner: str | None) -> str:
    if owner is None:
        return "nobody's"
    return f"{'the user' if owner == USER else visible(owner)}'s"


def shown_statement(statement: Statement) -> ShownStatement:
    """One statement, beside what the world knows of its marker."""
    fact = statement.fact
    date = f"{statement.date} to {statement.ended}" if statement.ended else statement.date or "no date"
    truth = [f"truly {_whose(fact.about)}"] * (statement.owner != fact.about) + ["untrue"] * fact.untrue
    return ShownStatement(fact.marker, _kind(fact.kind), _whose(statement.owner), date, ", and ".join(truth))


def _sought(ask: Ask) -> str:
    when = f"on {ask.on}" if ask.on else "now"
    return f"{_whose(ask.about)} {_kind(ask.kind)}{', every one' * ask.all}, {when}"


def shown_answers(question: Question, found: Sequence[Statement]) -> Iterator[ShownAnswer]:
    """What the reader looked for among a row's statements, and what it took."""
    for ask in question.key.asks:
        result, used = answer(found, ask, question.gold_of(ask))
        # A passage that says a thing twice makes two equal statements, and only one is chosen.
        places = [place for place, each in enumerate(found) if any(each is other for other in used)]
        yield ShownAnswer(_kind(ask.kind), _sought(ask), result, places)
