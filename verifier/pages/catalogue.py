"""Everything that a page may look up or link to."""

from collections.abc import Iterator
from functools import cached_property
from urllib.parse import quote

from msgspec import Struct

from verifier.board.parallel import map_on_cores
from verifier.board.state import Standings
from verifier.board.verification import Verifier
from verifier.formats.fields import BOARD_LOGIN
from verifier.formats.manifest import World, read_worlds
from verifier.formats.settings import newest
from verifier.formats.system import SYSTEM_FILE, SystemRecipe
from verifier.pages import addresses, checklists, wording
from verifier.pages.breakdowns import coin_flip
from verifier.pages.listing import ListedRun, Listing, Names, listings
from verifier.pages.matrix import SystemRow, system_rows
from verifier.scoring.benchmark import Benchmark
from verifier.scoring.floors import Floor, floor_of
from verifier.store.documents import record_or_none
from verifier.store.entries import SUBMISSIONS, entry_paths, owner
from verifier.store.manifests import MANIFESTS, longest_first, manifest_files

COLOURS = 18
"""How many figures.css defines."""


class ReadyFolder(Struct, frozen=True):
    """A system folder that needs a language model, and that nobody has run."""

    path: str
    name: str


def _base(text: str | None) -> str | None:
    """A web address that paths can follow, also inside a Markdown link."""
    url = addresses.web_url(text)
    return quote(url.rstrip("/"), safe=":/%@~+=,") + "/" if url else None


class Catalogue:
    """A board's listings, runs and systems, with the addresses of its site and repository if it has them."""

    def __init__(self, standings: Standings, verifier: Verifier) -> None:
        self.standings, self.verifier, self.tree = standings, verifier, verifier.tree
        self.title = standings.settings.title
        self.url = _base(standings.settings.url)
        self.repository = _base(standings.settings.repository)
        self.listings = listings(standings)
        in_use = [each for each in self.listings.values() if not each.manifest.retired]
        self.current = [each for each in in_use if not each.manifest.is_drills]
        self.drills = sorted((each for each in in_use if each.manifest.is_drills), key=checklists.place)
        self.featured = [each for each in self.current if each.manifest.name in standings.settings.featured]
        self.more = [each for each in self.current if each not in self.featured]
        self.retired = [each for each in self.listings.values() if each.manifest.retired]
        verified = (each for each in standings.rounds if (each.stage, each.status) == ("played", "verified"))
        self.played = [self.listings[each.manifest] for each in verified if each.manifest in self.listings]
        self.runs = {entry.path: entry for each in self.listings.values() for entry in each.entries}
        self.systems = system_rows(self.listings.values())
        self.could_not_run = [each for each in standings.settings.not_run if not each.manifests]
        names = {each.manifest.name for each in self.current}
        self.active = [row for row in self.systems if not (row.is_withdrawn or names.isdisjoint(row.shown))]
        self.real = [row for row in self.active if row.is_real]
        by_size = longest_first(self.tree, self.listings)
        self.floors = dict(zip(by_size, map_on_cores(self._floor, by_size, 2), strict=True))
        self._addresses = {
            **{f"{MANIFESTS}/{name}": addresses.board(name) for name in self.listings},
            **{path: addresses.run(path) for path in self.runs},
            **{
                attempt.path: f"{addresses.run(path)}#challenges"
                for path, entry in self.runs.items()
                for attempt in entry.run.attempts
            },
            **{case.filed.path: addresses.dispute(case.filed.path) for case in standings.dispute_log.cases},
            **{each.path: addresses.sealed_round(each.name) for each in standings.rounds},
        }

    def address(self, path: str) -> str | None:
        """The page of the run, manifest, challenge, dispute or round at a path of the board, if any."""
        return self._addresses.get(path)

    @property
    def shelves(self) -> list[tuple[str, list[Listing]]]:
        """The current manifests under their headings. A board that features none has one shelf."""
        if not self.featured:
            return [("Benchmarks", self.current)]
        return [("Featured benchmarks", self.featured), *[("More benchmarks", self.more)] * bool(self.more)]

    @cached_property
    def colours(self) -> dict[str, int]:
        """Each system's colour, the same on every page. Those on the first manifest get the most distinct."""
        first = self.current[0].manifest.name if self.current else ""
        rows = sorted(self.systems, key=lambda row: (row.origin == "baseline", first not in row.shown))
        return {row.system: place % COLOURS for place, row in enumerate(rows)}

    def source(self, path: str) -> str | None:
        """Where the repository shows a path of the board."""
        return self.repository and f"{self.repository}tree/HEAD/{quote(path, errors='replace')}"

    def successor(self, listing: Listing) -> str | None:
        """The newest manifest that supersedes this one, if the board has it."""
        name = newest(self.standings.settings.manifests, listing.manifest.name)
        return name if name != listing.manifest.name and name in self.listings else None

    def worlds(self, listing: Listing) -> list[World]:
        """A manifest's stream; none of it, if this build lacks its data."""
        if (benchmark := listing.board.benchmark) and listing.manifest.budget:
            return [World(each.name, tuple(each.steps)) for each in benchmark.worlds]
        return read_worlds(manifest_files(self.tree, listing.manifest).stream) if benchmark else []

    def original(self, listing: Listing) -> Benchmark:
        """A manifest by its original key, which still has the queries that an erratum voided."""
        board = listing.board
        return (
            board.benchmark
            if board.benchmark and not board.errata
            else self.verifier.benchmark(board.manifest.name)
        )

    def _floor(self, name: str) -> Floor | None:
        listing = self.listings[name]
        benchmark = listing.board.benchmark
        return (
            floor_of(benchmark, self.worlds(listing))
            if benchmark and not listing.manifest.is_drills
            else None
        )

    def floor_for(self, entry: ListedRun) -> float:
        """What a run would get for no skill: by ignoring the question, or by abstaining at a coin's flip."""
        floor = self.floors[entry.manifest.name]
        return max(floor.value if floor else 0.0, coin_flip(entry) or 0.0)

    def is_above_floor(self, entry: ListedRun) -> bool:
        """Whether a run is clearly better than that."""
        score = entry.score
        return score is not None and (score.value if score.low is None else score.low) > self.floor_for(entry)

    @cached_property
    def ready(self) -> list[ReadyFolder]:
        """What anyone with a model could enter at once."""
        sources = (entry.run.submission.system.source for entry in self.runs.values() if entry.score)
        run = {source.folder for source in sources if source}
        notes = self.standings.settings.systems.items()
        own = f"{SUBMISSIONS}/{BOARD_LOGIN}/systems"
        superseded = {f"{own}/{name}" for name, note in notes if note.superseded_by}
        return [
            ReadyFolder(path, recipe.name if owner(path) == BOARD_LOGIN else f"{owner(path)}/{recipe.name}")
            for path in entry_paths(self.tree, "systems")
            if path not in run
            and path not in superseded
            and (recipe := record_or_none(self.tree, f"{path}/{SYSTEM_FILE}", SystemRecipe))
            and recipe.llm
        ]

    def why_not_run(self, row: SystemRow, listing: Listing) -> str:
        """Why a system has no run on a manifest, as far as anyone has said."""
        if lacking := row.lacks(listing):
            features = wording.listed(wording.CAPABILITIES[need].lower() for need in lacking)
            return f"This benchmark needs {features}, declared unsupported."
        if listing.round:
            return "No seat in this round."
        reasons = (
            each.why
            for each in self.standings.settings.not_run
            if f"{BOARD_LOGIN}/{each.system}" == row.system and listing.manifest.name in each.manifests
        )
        return next(reasons, "No run has been entered.")

    def unmeasured(self, listing: Listing) -> dict[str, list[str]]:
        """The names of the real systems that have no ranked score on a manifest, by reason."""
        found: dict[str, list[str]] = {}
        names = Names(row.shown.get(listing.manifest.name, row.latest) for row in self.real)
        for entry, reason in self._unmeasured(listing):
            found.setdefault(reason, []).append(names.of(entry))
        return found

    def _unmeasured(self, listing: Listing) -> Iterator[tuple[ListedRun, str]]:
        for row in self.real:
            if (entry := row.shown.get(listing.manifest.name)) is None:
                yield row.latest, self.why_not_run(row, listing)
            elif entry.run.unranked == "withdrawn":
                yield entry, "The run was withdrawn, and none has replaced it."
            elif entry.run.unranked:
                yield entry, f"Entered, but not ranked. {wording.why_unranked(entry)}"
            elif not entry.witnessed:
                yield entry, "Entered, but the board has not seen the score hold."
