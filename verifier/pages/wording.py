"""How the site writes numbers and states, so that a page, a badge and the feed say the same."""

import inspect
import json
from collections.abc import Iterable
from functools import cache

from verifier.board.rounds import CheckedRound
from verifier.board.state import UNRANKED_BECAUSE
from verifier.formats.manifest import Manifest
from verifier.formats.problems import Problem, printable
from verifier.formats.run import SUBMISSION_FILE, Reported
from verifier.pages.listing import ListedRun
from verifier.scoring.claim import ClaimResult
from verifier.scoring.failures import is_read
from verifier.scoring.intervals import Score
from verifier.scoring.metrics.registry import METRICS, find_measure, in_plain_words, split_name

MINUS, DASH = "\N{MINUS SIGN}", "\N{EN DASH}"
MOST_DISPUTES = 3
"""A board or a run shows the effect of this many key disputes. Each one's own page shows its effect."""

OUTCOMES = {"holds": "held", "falls": "fell", "inconclusive": "inconclusive"}

CHECK_MEANINGS = {
    "schema": "Both files parse strictly and fit their formats.",
    "manifest": "The run pins this very benchmark, whose stream and key match their digests.",
    "coverage": "Each query has one row. No hard question was dropped.",
    "citations": "Whatever a row returns was written before its query, in the same world.",
    "scores": "Each claimed score follows from the rows, to four places.",
    "canaries": "The rows do no better than luck on queries that only the key can answer.",
}

ORIGINS = {
    "board": "run by the board, not by its makers",
    "baseline": "one of the board's baselines",
    "challenged": "self-submitted, and the board has seen its system run",
    "self": "self-submitted",
}
CAPABILITIES = {
    "tenants": "Tenants",
    "delete": "Deletion",
    "as_of": "As-of queries",
    "known_as_of": "Known-as-of queries",
    "abstain": "Abstention",
    "conflict": "Conflict verdicts",
    "persist": "Surviving a restart",
    "concurrent": "Overlapping writes",
}
REPORTED = {
    "query_ms_p50": "Median query, ms",
    "query_ms_p95": "95th percentile, ms",
    "ingest_s": "Ingest time, s",
    "peak_mb": "Peak memory, MB",
    "disk_mb": "Disk, MB",
    "cost_usd": "Cost, US$",
    "llm_calls": "Model calls",
    "tokens": "Tokens",
    "model": "Model",
    "egress": "Data sent to",
}
TIMES = ("query_ms_p50", "query_ms_p95", "ingest_s")

_STATES = {
    "skipped": "unchecked",
    "drills": "checklist",
    "repeats-refuted": "repeats a refuted run",
    "repeats-inconclusive": "repeats a run in doubt",
    "did-not-finish": "did not finish",
    "model-failed": "its model failed",
    "outside-round": "not played in the round",
}


def meaning(metric: str) -> str:
    """What a headline measures, for someone who has not met it."""
    return f"It is {in_plain_words(metric)}."


def lower_is_better(metric: str) -> bool:
    """Whether a metric, or a family such as `misled@k`, counts something bad."""
    return not find_measure(metric.replace("@k", "@1")).higher_is_better


def visible(text: str) -> str:
    """Somebody's text, with what XML forbids and what could reorder its neighbours spelled out."""
    if text.isprintable():
        return text
    return "\n".join(map(printable, text.replace("\r\n", "\n").expandtabs(4).split("\n")))


def shortened(text: str, most: int) -> str:
    """At most that many characters. The end is kept, as it is what tells a system's variants apart."""
    tail = min(most // 3, 12)
    return text if len(text) <= most else f"{text[: most - tail - 1]}…{text[-tail:]}"


def counted(count: int, noun: str, plural: str | None = None) -> str:
    """`1 run`, `1,200 runs`."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(names: Iterable[str], most: int = 5) -> str:
    """`a, b and c`; past `most`, `a, b and 7 others`."""
    found = [shortened(name, 60) for name in names]
    if len(found) > most:
        found[most - 1 :] = [f"{len(found) - most + 1:,} others"]
    return " and ".join(filter(None, [", ".join(found[:-1]), *found[-1:]]))


@cache
def formula(metric: str) -> str:
    """A metric's definition, from the code that computes it."""
    return " ".join((inspect.getdoc(METRICS[split_name(metric)[0]].make) or "").split())


def number(value: float, places: int = 3) -> str:
    """A score, rounded. A count or a length stays whole."""
    whole = isinstance(value, int) or value > 1
    return (f"{value:,.0f}" if whole else f"{value:z.{places}f}").replace("-", MINUS)


def interval(score: Score, places: int = 3) -> str:
    """A score's 95% interval, or nothing if it has none."""
    if score.low is None or score.high is None:
        return ""
    return (" to " if score.low < 0 else DASH).join(number(end, places) for end in (score.low, score.high))


def share(value: float, manifest: Manifest) -> str:
    """A score, as a percentage if it is a share of answers. Nothing is rounded to 0% or 100%."""
    if not is_read(manifest):
        return number(value)
    return "<1%" if 0 < value <= 0.005 else ">99%" if 0.995 <= value < 1 else f"{value:z.0%}"


def share_interval(score: Score, manifest: Manifest) -> str:
    """The interval that goes with `share`."""
    if score.low is None or score.high is None or not is_read(manifest):
        return interval(score)
    return f"{100 * score.low:z.0f}{DASH}{score.high:.0%}"


def with_unit(value: float, field: str) -> str:
    """A reported time or size, in a unit that keeps it short."""
    unit = {"query_ms_p50": "ms", "query_ms_p95": "ms", "ingest_s": "s"}.get(field, "MB")
    larger, factor = {"ms": ("s", 1000), "s": ("min", 60), "MB": ("GB", 1000)}[unit]
    if value >= factor:
        value, unit = value / factor, larger
    return f"{amount(round(value) if value >= 10 else float(f'{value:.2g}'))} {unit}"


def rank(ranks: tuple[int, int]) -> str:
    """A rank range."""
    return DASH.join(map(str, dict.fromkeys(ranks)))


def p_text(p: float) -> str:
    """A p-value."""
    return "< 0.001" if p < 0.001 else f"{p:.3f}"


def amount(value: float | str | None) -> str:
    """A self-reported figure. What nobody stated is unknown, and a small cost is not rounded to nothing."""
    if value is None or isinstance(value, str):
        return value or "unknown"
    return f"{value:,.0f}" if 100 <= value < 1e15 else f"{value:.3g}"


def comparable(reported: Reported, field: str) -> float | None:
    """A figure to set against other runs': none, for a time that cached vectors made short."""
    return None if reported.embedder_cached and field in TIMES else getattr(reported, field)


def setting(value: object) -> str:
    """A value of a configuration, which may be far longer than a page should print."""
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
    return shortened(text, 300)


def mode(entry: ListedRun) -> str:
    """How a system was set up, and whether its makers ship it so; nothing, if nobody says."""
    shown, config = entry.shown_as, entry.run.submission.system.config
    is_default = {True: "its makers' default", False: "not its makers' default", None: ""}[shown.default_mode]
    return "; ".join(filter(None, [shown.mode or setting(config.get("mode", "")), is_default]))


def round_wording(played: CheckedRound) -> str:
    """Whether entrants could have seen a round's wording, to end a sentence."""
    if played.published_by:
        return f"in wording that the round {played.published_by} had already published"
    return (
        "in wording that the maintainers kept secret" if played.is_wording_secret else "in the public wording"
    )


def fresh(judgement: ClaimResult) -> str:
    """A challenge's score and how it ended."""
    return f"fresh {number(judgement.fresh)}, {OUTCOMES[judgement.outcome]}"


def state(entry: ListedRun) -> str:
    """In a word or few: why a run is not ranked, or else how far it is trusted."""
    word: str = entry.run.unranked or entry.run.trust or entry.run.status
    return _STATES.get(word, word)


def why_unranked(entry: ListedRun) -> str:
    """A sentence, or nothing for a ranked run."""
    run = entry.run
    if run.repeats and run.unranked in ("repeats-refuted", "repeats-inconclusive"):
        return run.repeats.explanation
    reason = UNRANKED_BECAUSE[run.unranked] if run.unranked else ""
    more = (run.unfinished, run.repeats.explanation if run.repeats else None)
    return " ".join(filter(None, [reason and f"{reason[0].upper()}{reason[1:]}.", *more]))


def claim(entry: ListedRun) -> str:
    """A run's result on one line, for places that have no room for more."""
    # The errors of a system that did not finish a round add up to a number, but not to a result.
    if entry.score is None or entry.run.unranked == "did-not-finish":
        return state(entry)
    score = f"{entry.manifest.headline} {number(entry.score.value)}"
    parts = [f"{score} ({bounds})" if (bounds := interval(entry.score)) else score]
    if entry.fresh:
        parts.append(fresh(entry.fresh))
    # The count of leaks says all that the state would.
    if entry.run.unranked != "leaks":
        parts.append(state(entry))
    return " · ".join([*parts, *(flag.text for flag in entry.flags if flag.grave or flag.cause)])


def problem_text(problem: Problem, quotable: bool) -> str:
    """A failed check's message, unless it could quote rows that hold somebody's data set."""
    if problem.file == SUBMISSION_FILE or quotable:
        return problem.message
    return "The message may quote a data set that this site does not publish. `memboard verify` prints it."


def rough(value: float) -> str:
    """An amount to two digits, short enough for an axis: `0.01`, `20k`, `2M`."""
    rounded = float(f"{value:.2g}")
    for size, letter in ((1e6, "M"), (1e3, "k")):
        if size <= rounded < 1e9:
            return f"{rounded / size:g}{letter}"
    return f"{rounded:g}"


def query_score(value: float | None) -> str:
    """One query's score, which it lacks if the headline does not count it."""
    return "none" if value is None else number(value)
