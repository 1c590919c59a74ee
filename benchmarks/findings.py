"""Prints the tables of docs/guides/choosing.md from the board's own runs: `python -m benchmarks.findings`."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from verifier.board.standings import standings
from verifier.board.state import Standing
from verifier.board.verification import Verifier
from verifier.diagnosis.ages import evidence_ages, scores_by_age
from verifier.formats.manifest import World, read_worlds
from verifier.scoring.intervals import Estimate
from verifier.scoring.metrics.registry import find_metric
from verifier.scoring.paired import SIGNIFICANCE, difference, gap_interval, p_value
from verifier.store.history import History
from verifier.store.manifests import manifest_files, read_manifest
from verifier.store.tree import FolderTree

ROOT = Path(__file__).resolve().parent.parent
VERIFIER = Verifier(FolderTree(ROOT))
MANIFESTS = (
    *("round-2026-12", "chat-20k-v1", "chat-200k-v1", "chat-privacy-v1", "beam-100k-v1"),
    *("locomo-turn-v1", "locomo-session-v1", "temporal-v1", "stress-v1", "deletion-v1"),
)
SYSTEMS = (
    *("re-call-rerank", "hindsight-no-llm", "re-call", "hindsight-no-llm-no-rerank", "mem0-no-infer"),
    *("mempalace", "lancedb", "lancedb-fts", "chroma", "langgraph-store", "mcp-server-qdrant"),
)
MARGINS = (("keywords", "bm25"), ("hybrid", "keywords"), ("rerank", "keywords"), ("hybrid", "hybrid-100"))
NOT_RUN = "·"


@cache
def ranked(manifest: str) -> dict[str, Standing]:
    """The board's own ranked runs on a manifest, by system."""
    runs = standings(VERIFIER, History(), only=[manifest]).boards[manifest].runs
    return {run.submission.system.name: run for run in runs if run.rank and run.owner == "_board"}


@cache
def worlds(manifest: str) -> list[World]:
    return read_worlds(manifest_files(VERIFIER.tree, read_manifest(VERIFIER.tree, manifest)).stream)


def gap(first: str, second: str, manifest: str) -> Estimate:
    return difference(*(ranked(manifest)[name].graded.headline() for name in (first, second)))


def lead(first: str, second: str, manifest: str) -> int:
    """1 if the paired test puts the first system above the second, -1 if below, and 0 if it cannot tell."""
    found = gap(first, second, manifest)
    return 0 if p_value(found) >= SIGNIFICANCE else 1 if found.value > 0 else -1


def by_age(run: Standing) -> list[float]:
    """The headline on the oldest, middle and newest third of the evidence, on a manifest of ids."""
    benchmark = run.graded.benchmark
    ages = evidence_ages(worlds(benchmark.manifest.name), {q.key.q: q.key.gold for q in benchmark.scored})
    return [third.score.value for third in scores_by_age(run.graded, ages)]


def headline(system: str, manifest: str) -> str:
    """A headline, marked if it differs from that of `keywords`."""
    if (run := ranked(manifest).get(system)) is None:
        return NOT_RUN
    return f"{run.graded.headline().value:.3f}{('', '▲', '▼')[lead(system, 'keywords', manifest)]}"


def auroc(system: str) -> str:
    """How well a system's confidence tells the answerable questions of chat-20k-v1 from the rest."""
    run = ranked("chat-20k-v1").get(system)
    return f"{run.scores['auroc'].value:.2f}" if run and "auroc" in run.scores else NOT_RUN


def margin(first: str, second: str) -> str:
    """What `memboard compare` says of two systems on LoCoMo's turns."""
    score = gap_interval(gap(first, second, "locomo-turn-v1"), find_metric("ndcg@10"))
    return f"{score.value:+.3f} ({score.low:+.3f} to {score.high:+.3f})"


def table(head: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """A Markdown table."""
    lines = [f"| {' | '.join(row)} |" for row in (head, *rows)]
    return "\n".join([lines[0], "|---" * len(head) + "|", *lines[1:]])


def tables() -> Iterator[str]:
    """Each table, as it stands on the page. A system with no run on these manifests is left out."""
    systems = [name for name in (*SYSTEMS, "keywords", "rerank") if any(name in ranked(m) for m in MANIFESTS)]
    rows = [[f"`{name}`", *(headline(name, each) for each in MANIFESTS), auroc(name)] for name in systems]
    yield table(["system", *(each.removesuffix("-v1") for each in MANIFESTS), "AUROC"], rows)
    rows = [[f"`{first}` over `{second}`", margin(first, second)] for first, second in MARGINS]
    yield table(["on locomo-turn", "margin, with its 95% interval"], rows)


if __name__ == "__main__":
    print(*tables(), sep="\n\n")
