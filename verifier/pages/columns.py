"""A profile in plain words: the home page's columns, which a scorecard and side by side share."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from msgspec import Struct

from verifier.pages import addresses, checklists, wording
from verifier.pages.catalogue import Catalogue
from verifier.pages.listing import ListedRun, Listing
from verifier.pages.profiles import Basis, Profile
from verifier.pages.sizes import world_tokens
from verifier.scoring.failures import cut_off


class Cell(Struct, frozen=True):
    """`value` is what it sorts by; a cell without one measured nothing. `to` is the page that backs it."""

    text: str
    notes: Sequence[str] = ()
    value: float | None = None
    to: str | None = None
    grave: bool = False


class Column(Struct, frozen=True):
    """`best` is the direction in which the better values come first."""

    key: str
    title: str
    note: str
    best: str
    cell: Callable[[Profile], Cell]


NOT_MEASURED = Cell("not measured")


def score_text(entry: ListedRun) -> str:
    """A ranked run's headline: a percentage if it is the share of right answers."""
    return wording.share(entry.estimate.value, entry.manifest)


def _notes(*notes: str | bool) -> list[str]:
    return [note for note in notes if isinstance(note, str) and note]


def _score(listing: Listing, metric: str, profile: Profile) -> Cell:
    if (entry := profile.entered(listing)) is None:
        return NOT_MEASURED
    to = addresses.run(entry.path)
    if not entry.run.rank:
        return Cell(wording.state(entry), to=to, grave=bool(entry.run.leaks or entry.run.refutations))
    if (score := entry.scores.get(metric)) is None:
        return NOT_MEASURED
    fresh = entry.fresh and metric == entry.manifest.headline and wording.fresh(entry.fresh)
    unseen = profile.is_witnessed and not entry.witnessed and "self-submitted"
    notes = _notes(wording.share_interval(score, entry.manifest), fresh or "", unseen)
    return Cell(wording.share(score.value, entry.manifest), notes, score.value, to)


def _leaks(profile: Profile) -> Cell:
    leaks, tests = profile.leaks, profile.leak_tests
    tries = f"in {wording.counted(leaks.tries, 'try', 'tries')}"
    if leaks.run:
        return Cell(f"{leaks.count:,}", [tries], leaks.count, addresses.run(leaks.run.path), grave=True)
    if not tests:
        return NOT_MEASURED
    partly = any(profile.entered(each) not in tests for each in profile.basis.tenants) and "partly tested"
    unseen = profile.is_witnessed and not all(each.witnessed for each in tests) and "self-submitted"
    return Cell("none", _notes(partly or tries, unseen), 0, f"{addresses.system(profile.row.system)}#results")


def _drills(counts: Mapping[Listing, int], profile: Profile) -> Cell:
    """`counts` has the number of drills in each manifest."""
    if not (taken := len(profile.drills)):
        return NOT_MEASURED
    total = sum(counts.values())
    unsupported = sum(count for each, count in counts.items() if profile.own.lacks(each))
    failed = [line.drill for line, _ in profile.failed_drills]
    notes = _notes(
        # The notes share one line, so a drill is named only where it stands alone.
        bool(failed) and f"fails {len(failed) if failed[1:] or taken < total else failed[0]}",
        taken < total and f"{total - taken} {'unsupported' if total - taken == unsupported else 'not run'}",
        profile.is_witnessed and not all(each.witnessed for _, each in profile.drills) and "self-submitted",
    )
    passed = taken - len(failed)
    return Cell(f"{passed} of {taken}", notes, passed, f"{addresses.system(profile.row.system)}#drills")


def _cost(field: str, profile: Profile) -> Cell:
    if (entry := profile.ranked(profile.basis.main)) is None:
        return NOT_MEASURED
    reported = entry.run.submission.reported
    if (value := profile.cost(field)) is None:
        return (
            NOT_MEASURED if getattr(reported, field) is None else Cell("not comparable", ["cached vectors"])
        )
    notes = _notes(field == "peak_mb" and bool(reported.embedding_model) and "without embedder")
    return Cell(wording.with_unit(value, field), notes, value)


def columns(site: Catalogue, basis: Basis) -> list[Column]:
    """Those that this board has a test for. The last is `disk`, for which the home page has no room."""
    main, long, headline = basis.main, basis.long, basis.main.manifest.headline
    source = "sealed round" if main.round else "public test"
    title, note = ("Answers right", source) if basis.is_read else ("Score", f"{headline}, {source}")
    found = [Column("right", title, note, "down", partial(_score, main, headline))]
    if basis.is_read:
        wrong = partial(_score, main, f"incorrect@{cut_off(main.manifest)}")
        found.append(Column("wrong", "Answers wrong", "", "up", wrong))
    if long:
        size = f"{wording.rough(world_tokens(long))} tokens{', public' * bool(main.round)}"
        found.append(Column("long", "On a long history", size, "down", partial(_score, long, headline)))
    found.append(Column("leaks", "Leaks", "", "up", _leaks))
    counts = {each: sum(not line.language for line in checklists.lines(each)) for each in site.drills}
    if any(counts.values()):
        found.append(Column("drills", "Drills passed", "", "down", partial(_drills, counts)))
    costs = [
        ("query", "Query time", "median", "query_ms_p50"),
        ("ingest", "Ingest time", "whole test", "ingest_s"),
        ("memory", "Memory", "peak", "peak_mb"),
        ("disk", "Disk", "", "disk_mb"),
    ]
    return found + [
        Column(key, title, note, "up", partial(_cost, field)) for key, title, note, field in costs
    ]
