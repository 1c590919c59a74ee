"""Plays a stream to one of the board's own baselines, in memory. It makes rows to score, and never a run."""

from collections.abc import Iterable
from typing import Any

from msgspec import to_builtins

from verifier.baselines.base import Baseline
from verifier.formats.manifest import Delete, Operation, Reset, Write
from verifier.formats.run import Row


def rehearse(operations: Iterable[Operation], system: Baseline, k: int) -> dict[str, Row]:
    """Each query's row, by `q`. The system is given what an adapter is given, and no more."""
    rows = {}
    for step in operations:
        if isinstance(step, Reset):
            system.reset("rehearsal")
        elif isinstance(step, Write):
            system.write([_fields(step)])
        elif isinstance(step, Delete):
            system.delete(**_fields(step))
        else:
            reply = system.search(**_fields(step), k=k)
            rows[step.q] = Row(step.q, tuple(reply["ids"]), reply.get("verdict"), reply.get("confidence"))
    return rows


def _fields(step: Operation) -> dict[str, Any]:
    return {name: value for name, value in to_builtins(step).items() if name not in ("op", "q")}
