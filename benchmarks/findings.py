"""Prints the tables of docs/reference/results.md from the board's own runs: `python -m benchmarks.findings`.

Every figure is by its manifest's original key, so it stays true of its run whatever is merged later.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from scipy.stats import spearmanr

from verifier.board.standings import standings
from verifier.board.state import BoardRun
from verifier.board.verification import Verifier
from verifier.checks.six import CheckedRun
from verifier.diagnosis.ages import evidence_ages, scores_by_age
from verifier.diagnosis.checklist import failed_tries
from verifier.formats.manifest import World, read_worlds
from verifier.pages.wording import with_unit
from verifier.scoring.intervals import Estimate
from verifier.scoring.metrics.registry import find_metric
from verifier.scoring.paired import SIGNIFICANCE, difference, gap_interval, p_value
from verifier.store.history import History
from verifier.store.manifests import manifest_files, read_manifest
from verifier.store.tree import FolderTree

ROOT = Path(__file__).resolve().parent.parent
VERIFIER = Verifier(FolderTree(ROOT))
MANIFESTS = (
    *("round-2026-12", "chat-20k-v1", "chat-200k-v1", "beam-100k-v1"),
    *("locomo-turn-v1", "locomo-session-v1", "temporal-v1", "stress-v1", "deletion-v1"),
)
SYSTEMS = (
    *("re-call-rerank", "hindsight-no-llm", "re-call", "hindsight-no-llm-no-rerank", "mem0-no-infer"),
    *("mempalace", "lancedb", "lancedb-fts", "chroma", "langgraph-store", "mcp-server-qdrant"),
)
MARGINS = (
    ("keywords", "bm25", "locomo-turn-v1"),
    ("hybrid", "bm25", "locomo-turn-v1"),
    ("hybrid", "keywords", "locomo-turn-v1"),
    ("rerank", "hybrid", "locomo-turn-v1"),
    ("rerank", "keywords", "locomo-turn-v1"),
    ("hybrid", "hybrid-100", "locomo-turn-v1"),
    ("temporal", "dense", "temporal-tagged-v1"),
)
SEALED = "round-2027-01"
COSTS = {"query": "query_ms_p50", "ingest": "ingest_s", "memory": "peak_mb", "disk": "disk_mb"}
READ_ON = "chat-50k-v2"
IN_PUBLIC = (READ_ON, "chat-250k-v2", "chat-privacy-v1", "locomo-turn-v1")
DRILLS = {
    "long": "drills-v1",
    "syntax": "drills-v1",
    "languages": "drills-v1",
    "tenant-names": "drills-privacy-v1",
    "crash": "drills-restart-v1",
    "concurrent": "drills-concurrent-v1",
}
"""The drills that have a column, each with its manifest."""
GENERATED = (SEALED, READ_ON, "chat-20k-v1", "chat-200k-v1")
PUBLIC = ("locomo-turn-v1", "beam-100k-v1")
BLIND = ("random", "recency")
"""These ignore the question. They come last on every manifest, which would pass for agreement."""
FEWEST_ORDERED = 5
AUROC_ON = "chat-20k-v1"
NOT_RUN = "·"


checked = cache(VERIFIER.check)


@cache
def standing(manifest: str) -> list[BoardRun]:
    """The board's own runs on a manifest, best first."""
    runs = standings(VERIFIER, History(), only=[manifest]).boards[manifest].runs
    return [run for run in runs if run.owner == "_board"]


def ranked(manifest: str) -> dict[str, CheckedRun]:
    """Those that have a rank, by system."""
    return {run.submission.system.name: checked(run.path) for run in standing(manifest) if run.rank}


def beside(run: CheckedRun, manifest: str) -> CheckedRun | None:
    """The board's run on another manifest by the same adapter, so that a row never mixes two."""
    runs = standing(manifest)
    same = (each for each in runs if each.submission.system.source == run.submission.system.source)
    return next((checked(each.path) for each in same if each.unranked in (None, "drills")), None)


@cache
def worlds(manifest: str) -> list[World]:
    return read_worlds(manifest_files(VERIFIER.tree, read_manifest(VERIFIER.tree, manifest)).stream)


def gap(first: CheckedRun, second: CheckedRun) -> Estimate:
    return difference(first.scored.headline(), second.scored.headline())


def lead(first: CheckedRun, second: CheckedRun) -> int:
    """1 if the paired test puts the first run above the second, -1 if below, and 0 if it cannot tell."""
    found = gap(first, second)
    return 0 if p_value(found) >= SIGNIFICANCE else 1 if found.value > 0 else -1


def by_age(run: CheckedRun) -> list[float]:
    """The headline on the oldest, middle and newest third of the evidence, on a manifest of ids."""
    benchmark = run.scored.benchmark
    ages = evidence_ages(worlds(benchmark.manifest.name), {q.key.q: q.key.gold for q in benchmark.scored})
    return [third.score.value for third in scores_by_age(run.scored, ages)]


def headline(run: CheckedRun | None, keywords: CheckedRun) -> str:
    """A headline, marked if it differs from that of `keywords`."""
    return f"{run.scored.headline().value:.3f}{('', '▲', '▼')[lead(run, keywords)]}" if run else NOT_RUN


def auroc(run: CheckedRun | None) -> str:
    """How well a run's confidence tells the answerable questions from the rest."""
    return f"{run.report.scores['auroc'].value:.2f}" if run and "auroc" in run.report.scores else NOT_RUN


def margin(first: CheckedRun, second: CheckedRun) -> str:
    """What `memboard compare` says of two runs."""
    score = gap_interval(gap(first, second), find_metric(first.scored.benchmark.manifest.headline))
    return f"{score.value:+.3f} ({score.low:+.3f} to {score.high:+.3f})"


def reading(run: CheckedRun, keywords: CheckedRun) -> list[str]:
    """The share of right answers, its interval, the share of wrong ones, and the costs."""
    right, wrong = (run.report.scores[name] for name in ("correct@20", "incorrect@20"))
    figures = ((getattr(run.submission.reported, field), field) for field in COSTS.values())
    costs = (with_unit(value, field) if value else NOT_RUN for value, field in figures)
    return [headline(run, keywords), f"{right.low:.3f} to {right.high:.3f}", f"{wrong.value:.3f}", *costs]


def passes(run: CheckedRun | None, drill: str) -> str:
    """The tries of a drill that a run passed, out of all."""
    if run is None:
        return NOT_RUN
    lines = [counts for line, counts in failed_tries(run.scored).items() if line.drill == drill]
    tries = sum(tries for _, tries in lines)
    return f"{tries - sum(len(failed) for failed, _ in lines)}/{tries}"


def agreement(first: str, second: str, with_baselines: bool) -> str:
    """Spearman's coefficient between two manifests' headlines, over the systems that are ranked on both."""
    pairs = [
        (run.scored.headline().value, ranked(second)[name].scored.headline().value)
        for name, run in ranked(first).items()
        if name in ranked(second) and name not in BLIND
        if with_baselines or not run.submission.system.source.baseline
    ]
    if len(pairs) < FEWEST_ORDERED:
        return NOT_RUN
    return f"{spearmanr(pairs).statistic:+.2f} ({len(pairs)})"


def table(head: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """A Markdown table."""
    lines = [f"| {' | '.join(row)} |" for row in (head, *rows)]
    return "\n".join([lines[0], "|---" * len(head) + "|", *lines[1:]])


def tables() -> Iterator[str]:
    """Each table, as it stands on the page. A system with no run on these manifests is left out."""
    rows = [[f"`{name}`", *reading(run, ranked(SEALED)["keywords"])] for name, run in ranked(SEALED).items()]
    yield table(["in the round", "right", "95% interval", "wrong", *COSTS], rows)
    rows = [
        [f"`{name}`", *(headline(beside(run, each), ranked(each)["keywords"]) for each in IN_PUBLIC)]
        for name, run in ranked(READ_ON).items()
    ]
    yield table(["in public", *IN_PUBLIC], rows)
    rows = [
        [f"`{name}`", *(passes(beside(run, manifest), drill) for drill, manifest in DRILLS.items())]
        for name, run in sorted(ranked(READ_ON).items())
        if run.submission.system.source.folder
    ]
    yield table(["passes", *(f"`{drill}`" for drill in DRILLS)], rows)
    systems = [name for name in (*SYSTEMS, "keywords", "rerank") if any(name in ranked(m) for m in MANIFESTS)]
    rows = [
        [
            f"`{name}`",
            *(headline(ranked(each).get(name), ranked(each)["keywords"]) for each in MANIFESTS),
            auroc(ranked(AUROC_ON).get(name)),
        ]
        for name in systems
    ]
    yield table(["system", *(each.removesuffix("-v1") for each in MANIFESTS), "AUROC"], rows)
    rows = [
        [f"`{first}`", f"`{second}`", agreement(first, second, False), agreement(first, second, True)]
        for first in GENERATED
        for second in PUBLIC
    ]
    yield table(["generated", "public", "real systems", "with the baselines"], rows)
    rows = [
        [f"`{first}` over `{second}`", on, margin(ranked(on)[first], ranked(on)[second])]
        for first, second, on in MARGINS
    ]
    yield table(["baselines", "manifest", "margin, with its 95% interval"], rows)


if __name__ == "__main__":
    print(*tables(), sep="\n\n")
