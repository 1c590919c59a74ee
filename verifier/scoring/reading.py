"""One row as the reader reads it: its result at any cut-off, and the cause where that is not `correct`."""

from collections.abc import Sequence
from typing import Literal

from verifier.formats.manifest import Ask
from verifier.formats.run import Row
from verifier.scoring.benchmark import Question
from verifier.scoring.markers import cut_passages, markers_in, passages
from verifier.scoring.reader import Result, Statement, answer, statements

Cause = Literal[
    "not-returned",
    "cut-off",
    "no-owner",
    "wrong-person",
    "update-missed",
    "stale",
    "wrong-date",
    "not-a-fact",
]

_WORST_FIRST: Sequence[Result] = ("incorrect", "missing", "correct")


class Reading:
    """A row beside a question that has `asks`. Nothing is read until a metric needs it."""

    def __init__(self, question: Question, row: Row) -> None:
        self._question, self._row = question, row
        self._results: dict[int, Result] = {}

    def statements(self, k: int) -> list[Statement]:
        """What the row states within the budget and its first k markers. One that abstains states nothing."""
        world = self._question.world
        if self._row.verdict == "abstain" or self._row.error is not None:
            return []
        return statements(world.cast, cut_passages(passages(self._question, self._row), world.budget or 0), k)

    def result(self, k: int) -> Result:
        """The worst of the entries' results. An error is `missing`, even where there is nothing to find."""
        if k not in self._results:
            self._results[k] = "missing" if self._row.error is not None else self.worst(self.statements(k))[1]
        return self._results[k]

    def worst(self, found: Sequence[Statement]) -> tuple[Ask, Result, list[Statement]]:
        """The entry of `asks` that decides the result, its result, and the statements that it rests on."""
        answers = [(ask, *answer(found, ask, self._question.gold_of(ask))) for ask in self._question.key.asks]
        return min(answers, key=lambda each: _WORST_FIRST.index(each[1]))

    def cause(self, k: int) -> Cause:
        """Why a row that answers is not `correct`: a false statement first, and else what befell the gold."""
        question, found = self._question, self.statements(k)
        ask, result, used = self.worst(found)
        rival = used[0].fact if result == "incorrect" else None
        if rival and (rival.about != ask.about or rival.untrue):
            return "wrong-person" if rival.about != ask.about else "not-a-fact"
        markers = {each.fact.marker for each in used}
        if (lost := next((gold for gold in question.gold_of(ask) if gold not in markers), None)) is None:
            return "stale"
        stated = [each for each in found if each.fact.marker == lost]
        if owned := [each for each in stated if each.owner == ask.about]:
            misdated = any(each.date not in self._days(each.fact.marker) for each in (*owned, *used))
            return "wrong-date" if misdated or not rival else "stale"
        if stated:
            return "wrong-person" if any(each.owner for each in stated) else "no-owner"
        # As the subject of another fact, a marker does not say whose it is.
        is_subject = any(each.fact.about == lost for each in found)
        if not is_subject and lost in markers_in(question.world, "\n".join(passages(question, self._row))):
            return "cut-off"
        return "update-missed" if rival and not ask.on else "not-returned"

    def _days(self, marker: str) -> set[str]:
        world = self._question.world
        return {world.items[id].at[:10] for id in world.listed[marker]}
