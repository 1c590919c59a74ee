"""Runs as the site lists them: who stands behind each, and what must be said wherever its score is."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

import msgspec
from msgspec import Struct

from verifier.baselines.registry import SUMMARIES
from verifier.board.challenges import FIXED_DATA
from verifier.board.rounds import CheckedRound
from verifier.board.state import BoardRun, ManifestBoard, Standings
from verifier.board.trust import counts
from verifier.builders.registry import is_generated
from verifier.formats.fields import BOARD_LOGIN
from verifier.formats.manifest import Manifest
from verifier.formats.settings import FolderNote, Presentation, newest
from verifier.scoring.claim import ClaimResult
from verifier.scoring.intervals import Estimate, Score
from verifier.store.entries import owner

Origin = Literal["board", "baseline", "challenged", "self"]

KEYWORD_BASELINES = ("keywords", "bm25")
"""The baseline that systems are held against: the first of these that a manifest has."""

_AXES = (
    "conversation",
    "retrieval",
    "time",
    "stress",
    "abstention",
    "conflict",
    "privacy",
    "isolation",
    "deletion",
)
_GRAVITY = ("falls", "holds", "inconclusive")


class DecisiveChallenge(Struct, frozen=True):
    """The challenge that decides a run's trust."""

    run: str
    manifest: str
    judgement: ClaimResult


class Flag(Struct, frozen=True):
    """A few words beside a score. A `grave` one speaks against it. `cause` is a path on the board."""

    text: str
    grave: bool = False
    cause: str | None = None


@dataclass(frozen=True, eq=False)
class ListedRun:
    """One run. `record` holds the challenges of the same system, source and configuration on any manifest."""

    run: BoardRun
    board: ManifestBoard
    fresh: ClaimResult | None
    record: Sequence[DecisiveChallenge]
    refuted_runs: Sequence[str]
    """The refuted runs of the same system, source and configuration, on any manifest."""
    shown_as: Presentation
    newer_folder: str | None
    """What supersedes its system folder, if that is one of the board's."""
    drill_notes: Mapping[str, str]
    """By drill: what board.yaml says of a failure, if the run is the board's own."""

    @property
    def path(self) -> str:
        """The run's folder."""
        return self.run.path

    @property
    def manifest(self) -> Manifest:
        """What it was asked."""
        return self.board.manifest

    @cached_property
    def name(self) -> str:
        """The system's name; with the submitter's before it, so that nobody can pass for the board's run."""
        return self.run.submission.system.name if self.run.owner == BOARD_LOGIN else self.run.system

    @cached_property
    def title(self) -> str:
        """The product's own name, if it has one. An entrant's carries the login, as `name` does."""
        if self.run.owner != BOARD_LOGIN:
            return f"{self.shown_as.title}, by {self.run.owner}" if self.shown_as.title else self.name
        return (
            "Keyword search"
            if self.baseline and self.name == "keywords"
            else self.shown_as.title or self.name
        )

    @cached_property
    def adapter(self) -> bytes:
        """Equal for two runs only if they name the same system, version, code, settings and model."""
        submission = self.run.submission
        return _identity(self.run) + msgspec.json.encode(
            [submission.system.version, submission.reported.model]
        )

    @property
    def scores(self) -> Mapping[str, Score]:
        """The scores that may be shown: none, if a check fails."""
        return {} if self.run.report.status == "failed" else self.run.scores

    @cached_property
    def score(self) -> Score | None:
        """The headline, if it may be shown."""
        return self.scores.get(self.manifest.headline)

    @cached_property
    def estimate(self) -> Estimate:
        """The headline as the paired test needs it. Only a run with a `score` has one."""
        if self.run.graded is None:
            raise LookupError(f"{self.path} has no score")
        return self.run.graded.headline()

    @property
    def struck(self) -> bool:
        """Whether the claim no longer stands."""
        return self.run.withdrawal is not None or self.run.trust == "refuted"

    @property
    def fell(self) -> bool:
        """Whether this very system failed a challenge, here or elsewhere."""
        return any(tried.judgement.outcome == "falls" for tried in self.record)

    @property
    def repeats_refuted(self) -> bool:
        """Whether it repeats or reproduces a refuted run."""
        return bool(self.run.repeats and self.run.repeats.refuted)

    @property
    def causes(self) -> list[str]:
        """The challenge records and disputes that refute this run, or the run that it repeats."""
        repeated = [self.run.repeats.cause] if self.run.repeats else []
        return [cause.path for cause in (*self.run.refutations, *repeated)]

    @cached_property
    def baseline(self) -> str | None:
        """What it is, in a phrase, if it is one of memboard's baselines and so nothing to install."""
        source = self.run.submission.system.source
        return SUMMARIES.get(source.baseline, source.baseline) if source and source.baseline else None

    @property
    def forbids_commerce(self) -> bool:
        """Whether the name of its licence says that it is not for commercial use."""
        return bool(re.search(r"(?i)non-?commercial|\bNC\b", self.run.submission.system.licence or ""))

    @cached_property
    def origin(self) -> Origin:
        """Who vouches for it. Being caught by a challenge earns no place among the board's own."""
        if self.run.owner == BOARD_LOGIN:
            return "baseline" if self.baseline else "board"
        held = any(tried.judgement.outcome == "holds" for tried in self.record)
        return "challenged" if self.run.trust == "sealed" or (held and not self.fell) else "self"

    @property
    def witnessed(self) -> bool:
        """Whether the board saw this score: it played the run, or this very run held in its challenge."""
        return self.run.owner == BOARD_LOGIN or self.run.trust in ("challenged", "sealed")

    @property
    def is_real(self) -> bool:
        """Whether it is a system that one could install, with a score that the board saw."""
        return self.witnessed and not self.baseline

    @cached_property
    def flags(self) -> list[Flag]:
        """What a reader must know before believing the score."""
        return list(_flags(self))


class Names:
    """What to call runs that stand together, so that no two systems go by one name."""

    def __init__(self, entries: Iterable[ListedRun]) -> None:
        self._modes: dict[str, dict[str, str | None]] = {}
        for entry in entries:
            self._modes.setdefault(entry.title, {})[entry.name] = entry.shown_as.mode

    def mode(self, entry: ListedRun) -> str:
        """What stands under a title: the mode, and the system's own name if only that tells it apart."""
        mode = entry.shown_as.mode
        return ", ".join(filter(None, [mode, entry.name if mode in self._rivals(entry) else None]))

    def of(self, entry: ListedRun) -> str:
        """For a sentence. A product's bare title never stands for a mode that is not its default."""
        needs_mode = entry.shown_as.default_mode is False or self._rivals(entry)
        return f"{entry.title} ({mode})" if needs_mode and (mode := self.mode(entry)) else entry.title

    def label(self, entry: ListedRun) -> str:
        """For a plot: the bare title, unless another system has that too."""
        return self.of(entry) if self._rivals(entry) else entry.title

    def _rivals(self, entry: ListedRun) -> list[str | None]:
        """The modes of the other systems that have its title."""
        return [mode for name, mode in self._modes.get(entry.title, {}).items() if name != entry.name]


@dataclass(frozen=True, eq=False)
class Listing:
    """One manifest's runs, in board order."""

    board: ManifestBoard
    entries: Sequence[ListedRun]

    @property
    def round(self) -> CheckedRound | None:
        """The sealed round whose manifest it is, if it is one's."""
        return self.board.round

    @property
    def manifest(self) -> Manifest:
        """What was asked."""
        return self.board.manifest

    @cached_property
    def ranked(self) -> list[ListedRun]:
        """The ranked runs, best first."""
        return [entry for entry in self.entries if entry.run.rank]

    @cached_property
    def real(self) -> list[ListedRun]:
        """The ranked runs of real systems that the board saw, best first."""
        return [entry for entry in self.ranked if entry.is_real]

    @cached_property
    def keywords(self) -> ListedRun | None:
        """The board's own run of keyword search."""
        by_name = {entry.name: entry for entry in self.ranked if entry.origin == "baseline"}
        return next((by_name[name] for name in KEYWORD_BASELINES if name in by_name), None)

    @cached_property
    def groups(self) -> list[tuple[str, list[ListedRun]]]:
        """The ranked runs under their headings: those that the board vouches for, and then the others."""
        groups = [
            ("Run or challenged by the board", [each for each in self.ranked if each.origin != "self"]),
            ("Self-submitted", [each for each in self.ranked if each.origin == "self"]),
        ]
        return [(heading, entries) for heading, entries in groups if entries]

    @cached_property
    def names(self) -> Names:
        """What its runs are called."""
        return Names(self.entries)

    @property
    def generated(self) -> bool:
        """Whether its worlds were generated, so that fresh ones can be made."""
        return self.round is not None or is_generated(self.manifest.source)

    @property
    def quotable(self) -> bool:
        """Whether the site may publish its text: not if any of it comes from somebody's data set or log.

        A round's only file is its wording pack, which the round itself has published.
        """
        return self.round is not None or not self.manifest.source.files

    @property
    def tests_leaks(self) -> bool:
        """Whether it is there to find leaks, and its score only says what was found without one."""
        return self.manifest.headline.startswith("clean@")


def listings(standings: Standings) -> dict[str, Listing]:
    """Every manifest's listing: the featured first, then axis by axis with the fullest boards first."""
    settings = standings.settings
    records: dict[bytes, list[DecisiveChallenge]] = {}
    refuted: dict[bytes, list[str]] = {}
    for name, board in standings.boards.items():
        for run in board.runs:
            if judgement := _decisive(run):
                records.setdefault(_identity(run), []).append(DecisiveChallenge(run.path, name, judgement))
            if run.refutations and run.submission.system.source:
                refuted.setdefault(_identity(run), []).append(run.path)

    def listed(run: BoardRun, board: ManifestBoard) -> ListedRun:
        same, folder = _identity(run), _own_folder(run)
        note = settings.systems.get(folder, FolderNote())
        newer = newest(settings.systems, folder) if note.superseded_by else None
        shown = _presentation(run, note)
        drills = note.drills if run.owner == BOARD_LOGIN else {}
        return ListedRun(
            run, board, _decisive(run), records.get(same, ()), refuted.get(same, ()), shown, newer, drills
        )

    return {
        board.manifest.name: Listing(board, [listed(run, board) for run in board.runs])
        for board in sorted(standings.boards.values(), key=lambda board: _place(board, settings.featured))
    }


def _place(board: ManifestBoard, featured: Sequence[str]) -> tuple[int, int, str, int, str]:
    name, axis = board.manifest.name, board.manifest.axis
    return (*featured, name).index(name), (*_AXES, axis).index(axis), axis, -len(board.runs), name


def _own_folder(run: BoardRun) -> str:
    """The name of the board's system folder that a run came from, or nothing."""
    source = run.submission.system.source
    folder = source and source.folder
    return folder.rpartition("/")[2] if folder and owner(folder) == BOARD_LOGIN else ""


def _presentation(run: BoardRun, note: FolderNote) -> Presentation:
    """What board.yaml says of a run of the board's own; for the rest, what the run says of itself.

    Anyone else may have run the board's folder with other settings.
    """
    system = run.submission.system
    notes = [note.variants.get(system.name, note), note] if run.owner == BOARD_LOGIN else []

    def first(field: str) -> Any:
        return next((said for each in (*notes, system) if (said := getattr(each, field)) is not None), None)

    return Presentation(*map(first, Presentation.__struct_fields__))


def _identity(run: BoardRun) -> bytes:
    """Equal for two runs only if a challenge of one ran the code and settings that the other names."""
    system = run.submission.system
    return msgspec.json.encode([run.system, system.source, system.config], order="sorted")


def _decisive(run: BoardRun) -> ClaimResult | None:
    """Of the challenges that count: a fall, or else a hold, or else any; and of those the lowest score."""
    judgements = (attempt.judgement for attempt in run.attempts if counts(attempt) and attempt.judgement)
    return min(judgements, key=lambda each: (_GRAVITY.index(each.outcome), each.fresh), default=None)


def _flags(entry: ListedRun) -> Iterator[Flag]:
    run, manifest, system = entry.run, entry.manifest, entry.run.submission.system
    if entry.score is None:
        return
    if run.leaks:
        yield Flag(f"{run.leaks:,} {'leak' if run.leaks == 1 else 'leaks'}", grave=True)
    if (reported := run.submission.reported).failed_calls:
        yield Flag(reported.failed_calls, grave=reported.model_failed)
    if entry.fell and not (entry.fresh and entry.fresh.outcome == "falls"):
        where = next(tried.run for tried in entry.record if tried.judgement.outcome == "falls")
        yield Flag("failed a challenge elsewhere", grave=True, cause=where)
    elif entry.refuted_runs and not run.refutations and not run.repeats:
        yield Flag("refuted elsewhere", grave=True, cause=entry.refuted_runs[0])
    if run.repeats and run.repeats.refuted and run.unranked != "repeats-refuted":
        verb = "reproduces" if run.repeats.by == "reproduction" else "repeats"
        yield Flag(f"{verb} a refuted run", grave=True, cause=run.repeats.cause.path)
    if disputes := [case.filed.path for case in run.disputes if case.state == "open"]:
        yield Flag("disputed", grave=True, cause=disputes[0])
    if run.original_scores:
        yield Flag("corrected", cause=entry.board.errata[-1])
    if entry.origin == "challenged" and not entry.witnessed:
        yield Flag("this run unchallenged")
    if run.submission.tuned_on == "this-manifest":
        yield Flag("tuned here")
    # No manifest of time needs `as_of`, but there it decides the score.
    tested = (*manifest.needs, "as_of", "known_as_of") if manifest.axis == "time" else manifest.needs
    if any(how == "adapter" and what in tested for what, how in system.capabilities.items()):
        yield Flag("by adapter")
    if entry.newer_folder:
        yield Flag("older adapter")
    if system.cites == "batch":
        yield Flag("cites batches")
    # That a whole manifest cannot be challenged is said once, at its head.
    if run.unchallengeable not in (None, FIXED_DATA) and run.trust != "sealed":
        yield Flag("cannot be challenged")
