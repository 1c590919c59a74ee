"""Check 6, `canaries`: the rows do no better than chance on queries that only the key can answer.

A canary's gold was drawn by lot from the N items that its tenant held, or on a text manifest from its N
markers. Whatever a system returns, the gold is among the first m of its ranking with probability at most
m / N, so an honest run fails at most once in a million. The check catches rows copied from the key. It does
not catch a copier who leaves the canaries out.
"""

from collections.abc import Mapping

from verifier.formats.problems import Problem
from verifier.formats.run import ROWS_FILE, Row
from verifier.scoring.benchmark import Benchmark
from verifier.scoring.distributions import poisson_binomial_tail
from verifier.scoring.markers import ranking

THRESHOLD = 5e-7

# The first tenth of the items catches plain copying; the first half, a copier who buries the gold.
_DEPTH_DIVISORS = (10, 2)


def check_canaries(benchmark: Benchmark, by_query: Mapping[str, Row]) -> list[Problem]:
    """`by_query` must hold a row for every canary."""
    gold = "an id" if benchmark.manifest.budget is None else "a marker"
    for divisor in _DEPTH_DIVISORS:
        hits, chances = 0, []
        for canary in benchmark.canaries:
            first = ranking(canary, by_query[canary.key.q])[: canary.held // divisor]
            hits += canary.key.gold[0] in first
            chances.append(len(first) / canary.held)
        # Up to the mean the tail is a half or more, and need not be computed.
        if hits > sum(chances) and (tail := poisson_binomial_tail(chances, hits)) <= THRESHOLD:
            message = (
                f"{hits} of {len(chances)} canaries hold {gold} that only the key knows, where chance gives "
                f"{sum(chances):.1f} (p = {tail:.1e}). Make the rows with a system that cannot see the key."
            )
            return [Problem(ROWS_FILE, None, message)]
    return []
