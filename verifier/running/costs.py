"""What playing took: time, memory, disk, calls to a model, tokens and money."""

import math
import statistics
from collections.abc import Sequence

from msgspec.structs import replace

from verifier.adapters.connection import total_usage
from verifier.formats.manifest import Query, World, Write
from verifier.formats.protocol import Description, Metered, PlayedWorld
from verifier.formats.run import SERVED_EMBEDDER, Reported


def reported_figures(system: Description, worlds: Sequence[PlayedWorld]) -> Reported:
    """What these worlds took. The gateway's counts replace the system's own."""
    usage = total_usage([system.usage, *(world.usage for world in worlds)])
    cost = usage.cost_usd and round(usage.cost_usd, 9)
    residues = [world.residue for world in worlds if world.residue is not None]
    reported = Reported(
        usage.llm_calls,
        usage.tokens,
        cost,
        system.egress,
        refused_writes=sum(world.refused_writes for world in worlds) or None,
        residue=sum(residues) if residues else None,
        peak_mb=max((world.peak_mb for world in worlds if world.peak_mb is not None), default=None),
        disk_mb=max((world.disk_mb for world in worlds if world.disk_mb is not None), default=None),
    )
    if metered := [world.metered for world in worlds if world.metered]:
        reported = _with_failed_calls(_with_counts(reported, metered), metered)
    query_ms = sorted(ms for world in worlds for ms in world.query_ms)
    if not query_ms or any(world.ingest_s is None for world in worlds):
        return reported
    return replace(
        reported,
        ingest_s=round(sum(world.ingest_s or 0 for world in worlds), 3),
        query_ms_p50=round(statistics.median(query_ms), 3),
        # By nearest rank: the least time that 95% of the queries did not exceed.
        query_ms_p95=round(query_ms[math.ceil(len(query_ms) * 95 / 100) - 1], 3),
    )


def _with_counts(reported: Reported, metered: Sequence[Metered]) -> Reported:
    model, embedding = metered[0].model, metered[0].embedding_model
    reported = replace(reported, embedding_model=embedding, embedder_cached=any(m.cached for m in metered))
    if model is None and embedding == SERVED_EMBEDDER:
        return reported
    return replace(
        reported,
        llm_calls=sum(each.llm_calls for each in metered),
        tokens=sum(each.tokens for each in metered),
        model=model,
        metered=True,
        tokens_estimated=any(each.estimated for each in metered),
    )


def _with_failed_calls(reported: Reported, metered: Sequence[Metered]) -> Reported:
    """Each kind has its own share, since many embeddings would hide that a system's few chats all failed."""
    kinds = [each.chat for each in metered], [each.embeddings for each in metered]
    shares = [
        sum(each.refused + each.cut_off for each in kind) / made
        for kind in kinds
        if (made := sum(each.made for each in kind))
    ]
    if not shares:
        return reported
    return replace(
        reported,
        refused_calls=sum(each.refused for kind in kinds for each in kind),
        cut_off_calls=sum(each.cut_off for kind in kinds for each in kind),
        failed_share=min(1, round(max(shares), 6)),
    )


def characters(worlds: Sequence[World]) -> int:
    """The length of all that the worlds write and ask, which is what most costs grow with."""
    return sum(len(step.text) for world in worlds for step in world.steps if isinstance(step, Write | Query))


def scaled(reported: Reported, factor: float) -> Reported:
    """The figures to expect of `factor` times as much play."""
    return replace(
        reported,
        llm_calls=reported.llm_calls and round(reported.llm_calls * factor),
        tokens=reported.tokens and round(reported.tokens * factor),
        refused_calls=reported.refused_calls and round(reported.refused_calls * factor),
        cut_off_calls=reported.cut_off_calls and round(reported.cut_off_calls * factor),
        refused_writes=reported.refused_writes and round(reported.refused_writes * factor),
        residue=reported.residue and round(reported.residue * factor),
        cost_usd=reported.cost_usd and round(reported.cost_usd * factor, 9),
        ingest_s=reported.ingest_s and round(reported.ingest_s * factor, 3),
    )


def cost_line(reported: Reported) -> str:
    """The figures that are known, in words."""
    parts = []
    if reported.ingest_s is not None:
        parts.append(f"{reported.ingest_s:,.1f} s to write")
    if reported.query_ms_p50 is not None and reported.query_ms_p95 is not None:
        parts.append(
            f"{reported.query_ms_p50:,.1f} ms a query (95th percentile {reported.query_ms_p95:,.1f})"
        )
    if reported.embedder_cached and parts:
        parts[-1] += " with cached vectors"
    if reported.peak_mb is not None:
        parts.append(f"{reported.peak_mb:,.0f} MB of memory")
    if reported.disk_mb:
        parts.append(f"{reported.disk_mb:,.1f} MB on disk")
    source = (
        f"metered on {reported.model or reported.embedding_model}"
        if reported.metered
        else "as the system reports"
    )
    counts = {
        "model calls": reported.llm_calls,
        "estimated tokens" if reported.tokens_estimated else "tokens": reported.tokens,
    }
    if known := [f"{count:,} {unit}" for unit, count in counts.items() if count is not None]:
        parts.append(f"{' and '.join(known)} ({source})")
    if reported.failed_calls:
        parts.append(reported.failed_calls)
    if reported.cost_usd:
        parts.append(f"${reported.cost_usd:,.4f} (as the system reports)")
    if reported.refused_writes:
        parts.append(f"{reported.refused_writes:,} writes refused")
    return ", ".join(parts) or "nothing that was measured"
