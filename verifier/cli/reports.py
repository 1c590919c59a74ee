"""Reports and scores as text for a terminal."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from verifier.checks.six import Checked
from verifier.formats.problems import printable
from verifier.scoring.intervals import Score
from verifier.scoring.scores import chance, scores_by_tag

if TYPE_CHECKING:
    from verifier.board.challenges import Attempt


def score_text(score: Score, places: int = 6) -> str:
    """A value with its interval. A count has none."""
    if score.low is None or score.high is None:
        return str(score.value) if isinstance(score.value, int) else f"{score.value:.{places}f}"
    return f"{score.value:.{places}f}  [{score.low:.{places}f}, {score.high:.{places}f}]"


def score_lines(scores: Mapping[str, Score], indent: str = "  ") -> Iterator[str]:
    """A small table of scores."""
    names = [printable(name) for name in scores]
    width = max(map(len, names), default=0)
    for name, score in zip(names, scores.values(), strict=True):
        yield f"{indent}{name:<{width}}  {score_text(score):<31}  n = {score.n:,}"


def report_lines(checked: Checked, in_full: bool, by_tag: bool = False) -> Iterator[str]:
    """One run: a line and its problems; `in_full`, also its checks and every score with its interval.

    Tables by tag would push a failed run's problems off the screen, so there they need `by_tag`.
    """
    report = checked.report
    headline = checked.graded.benchmark.manifest.headline if checked.graded else None
    line = f"{report.status:<8}  {printable(report.path)}"
    if not in_full and report.status in ("verified", "partial") and headline in report.scores:
        line += f"  {headline} {score_text(report.scores[headline], 4)}"
    yield line
    if not in_full and report.status == "skipped":
        return
    if in_full or report.status == "failed":
        yield "  " + "  ".join(f"{check}: {result}" for check, result in report.checks.items())
    yield from (f"  {problem}" for problem in report.problems)
    if in_full and report.status == "partial":
        yield "  The run has no canary rows, so it is shown but not ranked."
    if in_full and checked.graded:
        by_chance = chance(checked.graded.benchmark)
        yield f"  Recomputed, with 95% intervals (chance {headline} is {by_chance:.6f}):"
        yield from score_lines(report.scores, "    ")
    if in_full and checked.graded and (by_tag or report.status != "failed"):
        for tag, scores in scores_by_tag(checked.graded).items():
            yield f"  {headline} by {printable(tag)}:"
            yield from score_lines(scores, "    ")


def attempt_lines(attempt: "Attempt") -> Iterator[str]:
    """One challenge record: whether it recomputes, and what it says of the claim."""
    judged = attempt.judgement
    verdict = f"  {judged.outcome}: claimed {judged.claimed:.4f}, fresh {judged.fresh:.4f}" if judged else ""
    yield f"{attempt.status:<8}  {printable(attempt.path)}{verdict}"
    yield from (f"  {problem}" for problem in attempt.problems)


def summary(runs: Sequence[tuple[str, object]], records: Sequence[tuple[str, object]]) -> str:
    """How many runs and challenge records ended with each status, which comes first in each pair."""
    sentences = []
    for noun, results in (("run", runs), ("challenge record", records)):
        counts = Counter(status for status, _ in results)
        parts = ", ".join(
            f"{counts[s]} {s}" for s in ("verified", "partial", "failed", "skipped") if counts[s]
        )
        if results:
            sentences.append(f"{len(results)} {noun}{'s' * (len(results) != 1)}: {parts}.")
    return " ".join(sentences) or "There are no runs, so nothing was checked."


def table_lines(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """Rows of cells, in columns."""
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return (
        "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
        for row in cells
    )
