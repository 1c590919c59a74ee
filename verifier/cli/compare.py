"""`memboard compare`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from verifier.cli import options
from verifier.cli.console import DOES_NOT_HOLD, HOLDS, notify, say, say_json
from verifier.cli.reports import score_text, table_lines
from verifier.scoring.errors import count_errors
from verifier.scoring.intervals import Score
from verifier.scoring.paired import SIGNIFICANCE

if TYPE_CHECKING:
    from verifier.diagnosis.comparison import Comparison
    from verifier.diagnosis.results import OpenedRun


def compare(
    first: Annotated[Path, Argument(metavar="RUN", help="A run's folder, or a result that `eval` saved.")],
    second: Annotated[Path, Argument(metavar="RUN", help="Another on the same manifest.")],
    metric: Annotated[str | None, Option(metavar="NAME", help="Default: the manifest's headline.")] = None,
    seed: Annotated[int, Option(metavar="N", min=0, max=2**32, help="The bootstrap's seed.")] = 0,
    corrected: options.Corrected = True,
    as_json: options.Json = False,
    board: options.Board = None,
) -> int:
    """Test whether two runs differ, query by query: overall and by tag. Differences are first minus second.

    Example: memboard compare fixtures/honest fixtures/informed-echo --metric ndcg@10
    """
    from verifier.board.warnings import refutation_warnings
    from verifier.diagnosis import comparison
    from verifier.diagnosis.results import on_shared_worlds, open_runs

    one, other = open_runs([first, second], board, corrected, notify)
    found = comparison.compare(*on_shared_worlds(one, other, notify), metric, seed)
    if as_json:
        say_json(found)
    else:
        say("\n".join(_lines(found, one.path, other.path)))
    if root := one.root or other.root:
        for warning in refutation_warnings(root, found.manifest, (one.path, other.path)):
            notify(warning)
    return max(warn_of_failed_checks(one), warn_of_failed_checks(other))


def warn_of_failed_checks(run: "OpenedRun") -> int:
    """Say so if a run that could be scored fails a check or has errors. Give the exit status for that."""
    for problem in run.problems:
        notify(f"{run.path} FAILS A CHECK: {problem}")
    if (errors := count_errors(run.graded.benchmark, run.rows)).count:
        notify(f"In {run.path}, {errors}. An error scores 0.")
    if run.failed_calls:
        notify(f"In {run.path}, {run.failed_calls}.")
    return DOES_NOT_HOLD if run.problems else HOLDS


def gap_text(gap: Score) -> str:
    """A difference with its sign, and its interval if it has one."""
    bounds = "" if gap.low is None or gap.high is None else f"  [{gap.low:+.4f}, {gap.high:+.4f}]"
    return f"{gap.value:+.4f}{bounds}"


def p_text(p: float) -> str:
    """A p value, to the digits that anyone reads."""
    return "<0.0001" if p < 0.0001 else f"{p:.4f}"


def _lines(found: "Comparison", first: str, second: str) -> Iterator[str]:
    direction = "" if found.higher_is_better else " (lower is better)"
    yield f"{found.metric}{direction} on {found.manifest}, with 95% intervals:"
    yield from table_lines(
        [
            ("  first", score_text(found.first, 4), first),
            ("  second", score_text(found.second, 4), second),
            ("  difference", gap_text(found.difference), f"p {p_text(found.p)}"),
        ]
    )
    yield _verdict(found)
    yield (
        f"That is a paired t test on {found.difference.n:,} queries in {found.clusters:,} clusters. "
        f"It assumes that {found.assumes['p']}."
    )
    if found.by_tag:
        yield f"\nBy tag. Holm corrects p for these {len(found.by_tag)} tests; the intervals are uncorrected."
        yield from table_lines(
            [("  tag", "n", "first", "second", "difference", "p", "Holm", ""), *_tags(found)]
        )
    yield "\nFor setting beside published tables:"
    yield from _classical(found)
    if found.clusters < found.difference.n:
        yield "Queries here share clusters, so these three can overstate the evidence."


def _verdict(found: "Comparison") -> str:
    if found.better is None:
        return f"The difference is not significant at {SIGNIFICANCE}. That does not show that they are equal."
    return f"The {found.better} run is significantly better, at {SIGNIFICANCE}."


def _tags(found: "Comparison") -> Iterator[tuple[str, ...]]:
    for each in found.by_tag:
        yield (
            f"  {each.tag}={each.value}",
            f"{each.difference.n:,}",
            f"{each.first.value:.4f}",
            f"{each.second.value:.4f}",
            gap_text(each.difference),
            p_text(each.p),
            p_text(each.p_holm),
            "significant" if each.p_holm < SIGNIFICANCE else "",
        )


def _classical(found: "Comparison") -> Iterator[str]:
    resampled = found.bootstrap
    for name, title, tally in (
        ("mcnemar", f"McNemar's exact test on {found.mcnemar_metric}", found.mcnemar),
        ("sign", "Sign test", found.sign),
    ):
        yield (
            f"  {title}: p {p_text(tally.p)}; the first is higher on {tally.first:,} queries, "
            f"the second on {tally.second:,}, and {tally.ties:,} tie."
        )
        yield f"    Assumes that {found.assumes[name]}."
    yield (
        f"  Paired bootstrap: p {p_text(resampled.p)}; [{resampled.low:+.4f}, {resampled.high:+.4f}] "
        f"from {resampled.resamples:,} resamples with the seed {resampled.seed}."
    )
    yield f"    Assumes that {found.assumes['bootstrap']}."
