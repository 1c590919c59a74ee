"""`memboard run`: plays a manifest to a system, and writes a run, a shard of one, or nothing but scores."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from time import perf_counter

from msgspec import Struct

from verifier.adapters.systems import Runnable
from verifier.checks.citations import check_citations
from verifier.checks.manifest import open_benchmark
from verifier.formats.jsonl import numbered
from verifier.formats.manifest import World, manifest_digest, read_worlds
from verifier.formats.problems import MemboardError, Notify, Problem
from verifier.formats.protocol import PlayedWorld
from verifier.formats.run import Reported
from verifier.running.costs import characters, scaled
from verifier.running.outdated import settle_outdated
from verifier.running.play import NoIds
from verifier.running.saved_worlds import SavedWorlds, saved_worlds
from verifier.running.shards import check_shard, write_shard
from verifier.running.started import Progress, Settings, StartedSystem, has_errors
from verifier.running.submitting import Entry, warn_of_gate, write_played
from verifier.scoring.errors import Errors, count_errors
from verifier.scoring.grading import GradedRun
from verifier.scoring.intervals import Score
from verifier.scoring.scores import manifest_scores
from verifier.store.manifests import is_of_round, manifest_files, manifest_names, read_manifest
from verifier.store.tree import FolderTree


class Trial(Struct, frozen=True):
    """The scores on a manifest's first worlds, what `citations` would say of the rows, and what they took.

    The figures for the whole run are the trial's, scaled by the length of the worlds' text.
    """

    worlds: int
    scores: dict[str, Score]
    problems: list[Problem]
    seconds: float
    reported: Reported
    whole_run_seconds: float
    whole_run: Reported
    errors: Errors


class Runner:
    """One manifest of a board, ready to be played."""

    def __init__(
        self,
        root: Path,
        name: str,
        notify: Notify = lambda notice: None,
        progress: Progress = lambda *_: None,
    ) -> None:
        tree = FolderTree(root)
        files = manifest_files(tree, read_manifest(tree, name))
        self.benchmark = open_benchmark(files)
        self.worlds = read_worlds(files.stream)
        self._root, self._notify, self._progress = root, notify, progress

    def run(self, system: Runnable, settings: Settings, entry: Entry) -> Path:
        """Play every world and write the run. Gives its folder."""
        entry.check(self.benchmark.manifest)
        with self._started(system, settings) as started:
            if not entry.out:
                warn_of_gate(started.described, self._notify)
            folder = self.run_started(started, entry)
        if not entry.out:
            settle_outdated(self._root, entry.submitter, started.described, False, self._notify)
        return folder

    def run_started(self, system: StartedSystem, entry: Entry) -> Path:
        """The same, with a system that may play other manifests too."""
        with self._played(system, self.worlds, entry) as worlds:
            return write_played(self._root, self.benchmark, entry, system.described, worlds, self._notify)

    def shard(self, system: Runnable, settings: Settings, entry: Entry, part: int, of: int) -> Path:
        """Play every `of`th world, from the `part`th, and write them for `merge`. Gives their folder."""
        check_shard(entry, self.benchmark.manifest, part, of)
        manifest, chosen = self.benchmark.manifest, self.worlds[part - 1 :: of]
        with self._started(system, settings) as started, self._played(started, chosen, entry) as worlds:
            return write_shard(self._root, manifest, entry, started.described, worlds, (part, of))

    def trial(self, system: Runnable, settings: Settings, count: int) -> Trial:
        """Play the first `count` worlds and score them. Nothing is written or saved."""
        worlds = self.worlds[:count]
        with self._started(system, settings) as started:
            start = perf_counter()
            played = started.play(self.benchmark.manifest, worlds, self._notify, self._progress)
            seconds = perf_counter() - start
        by_query = {row.q: row for row in played.rows}
        asked = self.benchmark.only(by_query)
        factor = characters(self.worlds) / max(1, characters(worlds))
        return Trial(
            len(worlds),
            manifest_scores(GradedRun(asked, by_query), by_query),
            check_citations(asked, numbered(played.rows)),
            round(seconds, 3),
            played.reported,
            round(seconds * factor, 3),
            scaled(played.reported, factor),
            count_errors(asked, by_query),
        )

    @contextmanager
    def _started(self, system: Runnable, settings: Settings) -> Iterator[StartedSystem]:
        try:
            with StartedSystem(system, settings) as started:
                yield started
                started.warn_of_unused_settings(self._notify)
        except NoIds as error:
            tree = FolderTree(self._root)
            manifests = (read_manifest(tree, name) for name in manifest_names(tree))
            names = ", ".join(
                each.name
                for each in manifests
                if each.budget and not (each.retired or is_of_round(tree, each.name))
            )
            remedy = f"Return ids as well, or play a text manifest: {names or 'this board has none'}."
            raise NoIds(f"{error} {remedy}") from None

    @contextmanager
    def _played(
        self, system: StartedSystem, worlds: Sequence[World], entry: Entry
    ) -> Iterator[list[PlayedWorld]]:
        """The worlds, played or resumed. They stay saved until the block has written them out."""
        if (identity := system.runnable.identity) is None:
            yield self._play(system, worlds, None)
            return
        place = (str(self._root), entry.submitter, str(entry.out and entry.out.absolute()))
        digest, names = manifest_digest(self.benchmark.manifest), [world.name for world in worlds]
        with saved_worlds(digest, identity, system.described, place, names) as saved:
            saved.start(system.settings.retry_errors)
            played = self._play(system, worlds, saved)
            yield played
            saved.finish(any(map(has_errors, played)))

    def _play(
        self, system: StartedSystem, worlds: Sequence[World], saved: SavedWorlds | None
    ) -> list[PlayedWorld]:
        return system.play_or_resume(self.benchmark.manifest, worlds, self._notify, self._progress, saved)


def parse_shard(text: str) -> tuple[int, int]:
    """`2/4` as (2, 4)."""
    part, _, of = text.partition("/")
    if not (part.isdecimal() and of.isdecimal()):
        raise MemboardError("--shard takes I/N, such as 2/4 for the second of four parts.")
    return int(part), int(of)
