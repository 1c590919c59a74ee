"""What one adapter of each system has shown: the facts behind the home page, a scorecard and side by side.

A profile never mixes two adapters. A test that only another adapter of the system has taken is not measured.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from msgspec import Struct

from verifier.diagnosis.checklist import DrillResult, drill_order
from verifier.pages import checklists
from verifier.pages.catalogue import Catalogue
from verifier.pages.listing import ListedRun, Listing, Names
from verifier.pages.matrix import SystemRow
from verifier.pages.sizes import history_sizes, world_tokens
from verifier.pages.wording import comparable
from verifier.scoring.failures import is_read


class Basis(Struct, frozen=True):
    """The manifests behind the columns.

    `main` is the newest played round that is like `public`, or else `public` itself. `long` differs from
    `public` in size alone. `tenants` are those that a system for many users has to take.
    """

    main: Listing
    public: Listing
    long: Listing | None
    tenants: Sequence[Listing]

    @property
    def is_read(self) -> bool:
        """Whether the score is the share of right answers. No other score may be called that."""
        return is_read(self.main.manifest)


def basis_of(site: Catalogue) -> Basis | None:
    """The first featured manifest leads; with none featured, the one that has most to show."""
    featured = site.standings.settings.featured

    def preferred(listings: Sequence[Listing]) -> Sequence[Listing]:
        return [each for each in listings if each.manifest.name in featured] or listings

    def fullness(each: Listing) -> tuple[int, ...]:
        read = is_read(each.manifest)
        counts = map(len, (each.real, each.ranked, each.entries))
        return read and bool(each.real), *counts, read, -world_tokens(each)

    if not (open_to_all := [each for each in site.current if not each.round]):
        return None
    choice = preferred([each for each in open_to_all if not each.tests_leaks] or open_to_all)
    public = choice[0] if choice[0] in site.featured else max(choice, key=fullness)
    rounds = [
        each
        for each in site.played
        if each.round and each.round.terms and each.round.terms.like.name == public.manifest.name
    ]
    longer = [each for each, tokens in history_sizes(site, public) if tokens > world_tokens(public)]
    long = max(reversed(preferred(longer)), key=lambda each: len(each.real), default=None)
    with_tenants = [each for each in (*open_to_all, *site.drills) if "tenants" in each.manifest.needs]
    return Basis([public, *rounds][-1], public, long, preferred(with_tenants))


class Leaks(Struct, frozen=True):
    """How many tries leaked. `run` is the one that leaked most."""

    count: int
    tries: int
    run: ListedRun | None


@dataclass(frozen=True, eq=False)
class Profile:
    """One system. `own` holds only the runs of the adapter that made `described`."""

    row: SystemRow
    described: ListedRun
    basis: Basis
    name: str = ""
    """What a sentence calls it."""
    label: str = ""
    """What a plot calls it."""

    @cached_property
    def own(self) -> SystemRow:
        """Its runs with the code and settings that this profile is of."""
        return self.row.like(self.described)

    def entered(self, listing: Listing | None) -> ListedRun | None:
        """Its run on a manifest, in whatever state."""
        return self.own.shown.get(listing.manifest.name) if listing else None

    def ranked(self, listing: Listing | None) -> ListedRun | None:
        """Its run on a manifest, if that has a rank."""
        entry = self.entered(listing)
        return entry if entry and entry.run.rank else None

    @property
    def is_witnessed(self) -> bool:
        """Whether the board saw its score on the main manifest or, if it has no run there, any score."""
        entry = self.entered(self.basis.main)
        return entry.witnessed if entry else any(each.witnessed for each in self.own.shown.values())

    @property
    def is_product(self) -> bool:
        """Whether it is something to install, and the board has seen it run."""
        return self.is_witnessed and not self.described.baseline

    def cost(self, field: str) -> float | None:
        """A figure of its ranked run on the main manifest, if it can be set against other runs'."""
        entry = self.ranked(self.basis.main)
        return comparable(entry.run.submission.reported, field) if entry else None

    @cached_property
    def leak_tests(self) -> list[ListedRun]:
        """Its standing runs on manifests that have tenants or deletes."""
        standing = (each for each in self.own.shown.values() if each.run.unranked in (None, "drills"))
        return [each for each in standing if {"tenants", "delete"} & set(each.manifest.needs)]

    @cached_property
    def leaks(self) -> Leaks:
        """Over its worst run on each manifest: a withdrawal or another try does not mend the same code."""
        leaking = [each for each in self.own.entries if each.score and each.run.leaks]
        leaking.sort(key=lambda each: each.run.leaks)
        runs = {each.manifest.name: each for each in (*self.leak_tests, *leaking)}.values()
        tries = sum(len(each.board.benchmark.scored) for each in runs if each.board.benchmark)
        return Leaks(sum(each.run.leaks for each in runs), tries, leaking[-1] if leaking else None)

    @cached_property
    def drills(self) -> list[tuple[DrillResult, ListedRun]]:
        """Each drill that it took. Languages are left out: they show what an embedder covers."""
        runs = (each for each in self.own.shown.values() if not each.manifest.retired)
        found = [(line, each) for each in runs for line in checklists.counts(each) if not line.language]
        return sorted(found, key=lambda pair: drill_order(pair[0].drill))

    @property
    def failed_drills(self) -> list[tuple[DrillResult, ListedRun]]:
        """Those of which any try failed."""
        return [(line, each) for line, each in self.drills if line.passed < line.tries]


def profiles(site: Catalogue, basis: Basis) -> dict[str, Profile]:
    """Every system's, by `login/name`: the highest score on the main manifest first, then by name."""
    found = [Profile(row, _described(row, basis), basis) for row in site.systems]
    names = Names(each.described for each in found if not (each.row.is_withdrawn or is_replaced(each, found)))
    named = (
        replace(each, name=names.of(each.described), label=names.label(each.described)) for each in found
    )

    def place(profile: Profile) -> tuple[bool, float, str]:
        entry = profile.ranked(basis.main)
        return entry is None, -entry.estimate.value if entry else 0, profile.name.casefold()

    return {each.row.system: each for each in sorted(named, key=place)}


def is_replaced(profile: Profile, others: Sequence[Profile]) -> bool:
    """Whether it has no run on the main manifest, and a newer adapter of its product has been entered."""
    entry = profile.described
    if not entry.newer_folder or profile.entered(profile.basis.main):
        return False
    return any(each.described.title == entry.title and not each.described.newer_folder for each in others)


def _described(row: SystemRow, basis: Basis) -> ListedRun:
    """The run whose adapter stands for the system."""
    leading = (row.shown.get(each.manifest.name) for each in (basis.main, basis.public))
    standing = [each for each in row.entries if each.score and not each.struck]
    choice = [each for each in leading if each and each.run.unranked != "withdrawn"]
    return [*choice, *(each for each in standing if not each.newer_folder), row.latest][0]
