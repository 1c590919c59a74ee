"""All that any metric needs to know about one row."""

from msgspec import Struct

from verifier.formats.fields import Verdict
from verifier.formats.manifest import Expect
from verifier.formats.run import Row
from verifier.scoring.benchmark import Question


class Outcome(Struct, frozen=True, gc=False):
    """One row, set against its key. Ranks count from 1.

    It holds no ids, so many queries share one outcome, and a metric is computed once for each.
    """

    expect: Expect
    verdict: Verdict
    gold: int
    """How many gold ids the key has."""
    ranks: tuple[int, ...]
    """Where gold ids came back, in rising order."""
    first_wrong: int | None
    leaked: bool

    @property
    def answerable(self) -> bool:
        """Whether there is evidence to find."""
        return self.expect != "abstain"

    @property
    def answers(self) -> bool:
        """A row answers unless it abstains."""
        return self.verdict != "abstain"

    def found(self, k: int) -> int:
        """How many gold ids are in the first k."""
        return sum(rank <= k for rank in self.ranks)

    def complete(self, k: int) -> bool:
        """Whether all gold is in the first k."""
        return self.found(k) == self.gold

    def grounded(self, k: int) -> bool:
        """Whether the row answers, with a gold id in its first k."""
        return self.answers and self.found(k) > 0


def outcome_of(question: Question, row: Row) -> Outcome:
    """Set a row against its question. An error answers with nothing; any other empty row abstains."""
    key, ids = question.key, row.ids
    if not ids:
        return Outcome(
            key.expect, "abstain" if row.error is None else "answer", len(key.gold), (), None, False
        )
    ranks = _ranks(key.gold, ids)
    first_wrong = min(_ranks(key.wrong, ids), default=None) if key.wrong else None
    leaked = question.world.can_leak and any(map(question.is_leak, ids))
    return Outcome(key.expect, row.verdict or "answer", len(key.gold), ranks, first_wrong, leaked)


def _ranks(wanted: tuple[str, ...], ids: tuple[str, ...]) -> tuple[int, ...]:
    # This runs for every row. Most find one id or none, and then need no list and no sorting.
    ranks: tuple[int, ...] = ()
    for id in wanted:
        if id in ids:
            ranks += (ids.index(id) + 1,)
    return tuple(sorted(ranks)) if len(ranks) > 1 else ranks
