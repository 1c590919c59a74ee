"""Where accepted entries would leave the board.

A rank needs the other runs on its manifest, so this part of the gate grows with the board.
It comes after the verdict, and never changes it.
"""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from verifier.board.gate.verdict import EntryResult, Place, Proposal, Rescored
from verifier.board.standings import standings
from verifier.board.state import UNRANKED_BECAUSE, ManifestBoard
from verifier.board.verification import Verifier


def with_places(proposal: Proposal, entries: Sequence[EntryResult]) -> list[EntryResult]:
    """The entries, with each run's place, and what each key error, ruling and challenge does to the runs."""
    names = {e.manifest for e in entries if e.manifest and (e.run or e.changed_keys or _decides_trust(e))}
    if not names:
        return list(entries)
    new = {entry.path for entry in entries}
    boards = standings(Verifier(proposal.merged), proposal.history, names, new).boards
    placed = [_placed(e, boards[e.manifest]) if e.manifest and e.manifest in boards else e for e in entries]
    # Several may act on one manifest together, so the first of them says what all do.
    first = {e.manifest: n for n, e in reversed(list(enumerate(entries))) if e.manifest and _decides_trust(e)}
    before = standings(proposal.verifier, proposal.history, first, ()).boards if first else {}
    for name, board in before.items():
        entry = placed[first[name]]
        placed[first[name]] = replace(entry, notices=[*entry.notices, *_moves(board, boards[name])])
    return placed


def _decides_trust(entry: EntryResult) -> bool:
    """Whether an entry that names a manifest is one of the board's challenges, or a ruling about a run."""
    return entry.kind in ("challenge", "note") and entry.changed_keys is None


def _moves(before: ManifestBoard, after: ManifestBoard) -> Iterator[str]:
    """The runs that gain or lose a rank. One that gains it may be an earlier copy of a refuted run."""
    ranked = {run.path: run.rank is not None for run in before.runs}
    for run in after.runs:
        if run.path in ranked and ranked[run.path] != (run.rank is not None):
            why = UNRANKED_BECAUSE[run.unranked] if run.unranked else None
            yield f"{run.path} loses its rank: {why}." if why else f"{run.path} gains a rank."


def _placed(entry: EntryResult, board: ManifestBoard) -> EntryResult:
    if entry.run:
        return replace(entry, place=_place(entry.path, board))
    return replace(entry, rescored=_rescored(entry, board)) if entry.changed_keys else entry


def _place(path: str, board: ManifestBoard) -> Place:
    run = next(run for run in board.runs if run.path == path)
    superseded = [
        other for other in board.runs if other.system == run.system and other.unranked == "superseded"
    ]
    return Place(
        rank=run.rank,
        ranked_runs=sum(other.rank is not None for other in board.runs),
        unranked=run.unranked,
        chance=board.chance,
        corrected=run.scores.get(board.manifest.headline) if run.original_scores else None,
        replaces=[other.path for other in superseded] if run.rank else [],
        repeats=run.repeats,
    )


def _rescored(entry: EntryResult, board: ManifestBoard) -> list[Rescored]:
    """An open dispute is set against today's key; an erratum, against the original."""
    headline, found = board.manifest.headline, []
    for run in board.runs:
        before, after = (
            (run.scores, run.disputed_scores.get(entry.path))
            if entry.kind == "dispute"
            else (run.original_scores, run.scores)
        )
        if run.rank and before and after:
            found.append(Rescored(run.path, before[headline].value, after[headline].value))
    return found
