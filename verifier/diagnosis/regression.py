"""Whether a system now scores worse than its saved result, on the very same worlds."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from verifier.formats.run import Row
from verifier.scoring.benchmark import Benchmark
from verifier.scoring.grading import GradedRun
from verifier.scoring.intervals import Score
from verifier.scoring.metrics.registry import find_metric
from verifier.scoring.paired import SIGNIFICANCE, difference, gap_interval, p_value


class HeadlineChange(Struct, frozen=True):
    """A score now minus the saved one, on the `worlds` that both have, with the board's paired test."""

    before: float
    difference: Score
    p: float
    verdict: Literal["worse", "better", "not significant"]
    worlds: int
    tested_on: Literal["clusters"] = "clusters"
    """It has one value, and stays because it is a documented field of `eval --json`."""

    @property
    def now(self) -> float:
        """The new score on those worlds."""
        return self.before + self.difference.value


def change(
    benchmark: Benchmark, now: Mapping[str, Row], before: Mapping[str, Row], name: str | None = None
) -> HeadlineChange | None:
    """The change in a metric, by default the headline. None if the shared worlds have no query for it."""
    shared = benchmark.only(before)
    metric = find_metric(name or benchmark.manifest.headline)
    new, old = (GradedRun(shared, rows).estimate(metric) for rows in (now, before))
    if not (new and old):
        return None
    gap = difference(new, old)
    p, improved = p_value(gap), (gap.value > 0) == metric.higher_is_better
    return HeadlineChange(
        before=old.value,
        difference=gap_interval(gap, metric),
        p=p,
        verdict="not significant" if p >= SIGNIFICANCE else "better" if improved else "worse",
        worlds=len({question.world.name for question in shared.scored}),
    )
