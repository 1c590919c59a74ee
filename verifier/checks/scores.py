"""Check 5, `scores`: each claimed score is one of the manifest's, and equals its recomputed value.

It proves that the numbers follow from the rows. It does not prove that the rows came from a system.
"""

from collections.abc import Mapping

from verifier.formats.challenge import Challenge
from verifier.formats.manifest import Manifest
from verifier.formats.problems import Problem, Problems, quote, suggestion
from verifier.formats.run import Submission
from verifier.formats.yaml_text import Document
from verifier.scoring.intervals import Score

TOLERANCE = 0.00005 + 1e-12
"""Rounding to four places, and slack for floating point."""


def claims(manifest: Manifest, scores: Mapping[str, Score]) -> dict[str, float]:
    """The claims that hold for these scores, as a submission states them."""
    return {name: round(scores[name].value, 4) for name in manifest.metrics if name in scores}


def check_scores(
    manifest: Manifest,
    document: Document[Submission] | Document[Challenge],
    scores: Mapping[str, Score],
    file: str,
) -> list[Problem]:
    """Set the claims in `document`, which was read from `file`, against the recomputed `scores`."""
    claimed, lines, problems = document.record.scores, document.lines, Problems(file)
    true_claims = claims(manifest, scores)
    if manifest.headline not in claimed:
        problems.add("faults", lines["scores",], f"the headline {manifest.headline} is not claimed. Add it.")
    for name, value in claimed.items():
        line = lines["scores", name]
        if name not in true_claims:
            hint = "" if problems.is_full("unknown scores") else suggestion(name, true_claims)
            problems.add("unknown scores", line, f"{quote(name)} is not a score of {manifest.name}. {hint}")
        elif abs(value - scores[name].value) > TOLERANCE:
            message = f"{name} is claimed as {value}, but the rows give {scores[name].value:.6f}."
            problems.add("wrong scores", line, f"{message} Claim {true_claims[name]}.")
    return problems.found()
