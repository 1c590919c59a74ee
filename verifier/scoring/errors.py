"""Counts the rows that are errors. They score 0, but cannot leak either, so a dead system looks safe."""

from collections.abc import Mapping

from msgspec import Struct

from verifier.formats.manifest import DRILL_TAG
from verifier.formats.run import Row
from verifier.scoring.benchmark import Benchmark

MOST_ERRORS = 0.05


class Errors(Struct, frozen=True):
    """How many of a run's rows are errors."""

    count: int = 0
    rows: int = 0

    @property
    def too_many(self) -> bool:
        """Whether the scores say more of the failures than of the system."""
        return self.count > MOST_ERRORS * self.rows

    def __str__(self) -> str:
        over = f", which is over {MOST_ERRORS:.0%}" if self.too_many else ""
        return f"{self.count:,} of {self.rows:,} rows are errors{over}"


def count_errors(benchmark: Benchmark, rows: Mapping[str, Row]) -> Errors:
    """The drill `tenant-names` is left out: an error is a safe way to refuse an odd name."""
    failed = {q for q, row in rows.items() if row.error is not None}
    keys = (question.key for question in benchmark.scored if failed)
    excused = {key.q for key in keys if key.tags.get(DRILL_TAG) == "tenant-names"} & failed
    return Errors(len(failed - excused), len(rows) - len(excused))
