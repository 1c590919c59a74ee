"""The risk-coverage curve: how often a system is wrong if it answers only when it is surest."""

import math
from collections.abc import Mapping

from msgspec import Struct

from verifier.formats.run import Row
from verifier.scoring.grading import GradedRun
from verifier.scoring.intervals import Score
from verifier.scoring.metrics.auroc import confidences
from verifier.scoring.metrics.metric import Metric

_STEPS = 20


class RiskPoint(Struct, frozen=True):
    """If only the surest `coverage` of queries were answered, `risk` of those would lack their evidence."""

    coverage: float
    risk: Score


def risk_coverage(graded: GradedRun, rows: Mapping[str, Row], k: int) -> list[RiskPoint]:
    """The share of answers with no gold in their first k, as the threshold falls. Verdicts are ignored.

    A threshold cannot part equal confidences, so there may be fewer than `_STEPS` points.
    A run that gives no confidences has none.
    """
    if (given := confidences(graded.benchmark, rows)) is None:
        return []
    risk = Metric(parts=(lambda outcome: float(not outcome.found(k)),), chance=lambda _: 1.0, share=True)
    falling = sorted(given, reverse=True)
    thresholds = {falling[math.ceil(step * len(falling) / _STEPS) - 1] for step in range(1, _STEPS + 1)}
    scores = [graded.score(risk, [c >= least for c in given]) for least in sorted(thresholds, reverse=True)]
    return [RiskPoint(score.n / len(falling), score) for score in scores if score]
