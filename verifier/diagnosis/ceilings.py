"""`eval --max`: limits on what a system costs, and on the metrics where lower is better."""

import math
from collections.abc import Iterator, Mapping, Sequence

from verifier.formats.manifest import Manifest
from verifier.formats.problems import MemboardError, quote, suggestion
from verifier.formats.run import Reported
from verifier.scoring.intervals import Score
from verifier.scoring.metrics.registry import find_measure

TIMES = ("ingest_s", "query_ms_p50", "query_ms_p95")
COSTS = (
    *TIMES,
    *("peak_mb", "disk_mb", "llm_calls", "tokens", "cost_usd"),
    *("refused_calls", "cut_off_calls", "failed_share", "refused_writes", "residue"),
)
PER_QUERY_OR_WORLD = ("query_ms_p50", "query_ms_p95", "peak_mb", "disk_mb", "failed_share")
"""The costs that are no totals, and so do not grow with the number of worlds."""

_COUNTS = ("leaks", "characters")
"""The metrics that are no shares."""

ROUNDING = 1e-12
"""Slack for floating point at a limit: 0.1 + 0.2 must meet a maximum of 0.3."""


def check_maximum(maximum: Mapping[str, float], manifests: Sequence[Manifest]) -> None:
    """Raise MemboardError for a limit that none of these manifests could break."""
    metrics = {name for manifest in manifests for name in manifest.metrics}
    lower = sorted(name for name in metrics if not find_measure(name).higher_is_better)
    for name, value in maximum.items():
        if name in metrics and name not in lower:
            raise MemboardError(f"Higher is better for {name}, so --max cannot limit it. See --min.")
        if name not in (*COSTS, *lower):
            raise MemboardError(
                f"--max names {quote(name)}, which is no cost, and no metric of these manifests. "
                + suggestion(name, [*COSTS, *lower])
            )
        if not 0 <= value < math.inf:
            raise MemboardError(f"--max allows {value:g} for {name}. Give a number, 0 or more.")
        if name in lower and name not in _COUNTS and value > 1:
            raise MemboardError(
                f"--max allows {value:g} for {name}, which is a share. Give one such as 0.05."
            )


def figure(name: str, scores: Mapping[str, Score], reported: Reported) -> float | None:
    """The cost or metric of that name, if it is known."""
    if name == "refused_writes":
        # The runner always counts these, and leaves out a count of none.
        return reported.refused_writes or 0
    if name in COSTS:
        cost: float | None = getattr(reported, name)
        return cost
    return scores[name].value if name in scores else None


def excesses(maximum: Mapping[str, float], scores: Mapping[str, Score], reported: Reported) -> Iterator[str]:
    """A sentence for each limit that is broken."""
    for name, most in maximum.items():
        if (value := figure(name, scores, reported)) is not None and value > most + ROUNDING:
            yield f"{name} is {round(value, 6):,}, over the maximum of {most:,.10g}."
