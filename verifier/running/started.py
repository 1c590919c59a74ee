"""A started system, which plays any worlds of any manifests on one or more adapters at a time."""

from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import ExitStack
from threading import Lock
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from verifier.adapters.connection import Connection
from verifier.adapters.model import ModelStopped
from verifier.adapters.passages import form_faults
from verifier.adapters.process import AdapterFailed
from verifier.adapters.systems import Runnable
from verifier.builders.draws import seeded_hash
from verifier.formats.fields import Label, lacking
from verifier.formats.limits import TIMEOUT
from verifier.formats.manifest import DRILLS_AXIS, Manifest, World, Write
from verifier.formats.problems import MemboardError, Notify, quote
from verifier.formats.protocol import Description, PlayedWorld
from verifier.formats.records import fit
from verifier.formats.run import Reported, Row
from verifier.formats.secrets import refuse_secrets
from verifier.running.costs import reported_figures
from verifier.running.footprint import Footprint
from verifier.running.play import NoIds, play_world
from verifier.running.saved_worlds import SavedWorlds
from verifier.running.submitting import tidy_rows

Progress = Callable[[int, int], None]
"""Hears how many steps are done, and how many there are."""

_MOST_NOTICES = 5
_TO_ADD = {
    "persist": "store under $MEMBOARD_HOME, open that store again in `reopen(namespace)` (MCP: on starting)",
    "concurrent": "let `write` be called from several threads or tasks at once",
}


class Unsupported(MemboardError):
    """The manifest needs a capability that the system says it lacks."""


class Settings(Struct, frozen=True):
    """How to play. `name` replaces the one that the system gives itself.

    Without `timing` a run holds no times, which on a busy machine would say nothing of the system. `secret`
    keeps the worlds clear of every shared cache, as those of a challenge or a round must be.
    """

    config: dict[str, Any] = {}
    name: str | None = None
    timeout: float = TIMEOUT
    jobs: int = 1
    retry_errors: bool = False
    timing: bool = True
    secret: bool = False


class PlayedRun(Struct, frozen=True):
    """Rows as a run would store them, and what they took."""

    rows: list[Row]
    reported: Reported


def has_errors(world: PlayedWorld) -> bool:
    """Whether any search in the world failed, or any call to a model."""
    kinds = (world.metered.chat, world.metered.embeddings) if world.metered else ()
    return any(row.error is not None for row in world.rows) or any(c.refused or c.cut_off for c in kinds)


class StartedSystem(ExitStack):
    """Entering the `with` block starts the system and asks what it is. Leaving it ends all its adapters."""

    described: Description
    """The system as a submission records it."""

    def __init__(self, runnable: Runnable, settings: Settings) -> None:
        super().__init__()
        refuse_secrets(settings.config)
        self.runnable, self.settings = runnable, settings
        self._name = None if settings.name is None else fit(settings.name, Label, "--name")
        self._adapters: list[Connection] = []
        self._notices: set[str] = set()
        self._has_played = False

    def __enter__(self) -> Self:
        with ExitStack() as unless_started:
            unless_started.push(self)
            described = self._start_adapter()
            unless_started.pop_all()
        # What was asked for wins, so that handing the record back repeats the run.
        config = described.config | self.settings.config
        name = self._name or described.name
        self.described = replace(described, name=name, config=config, source=self.runnable.source)
        return self

    def _start_adapter(self) -> Description:
        adapter = self.enter_context(self.runnable.connect(self.settings.timeout))
        described = adapter.describe(self.settings.config)
        try:
            refuse_secrets(described.config)
        except MemboardError as error:
            raise AdapterFailed(str(error)) from None
        self._adapters.append(adapter)
        return described

    def why_unsupported(self, manifest: Manifest) -> str | None:
        """What the manifest needs and the system lacks, if anything, as "needs `delete`, which..."."""
        declared = self.described.capabilities
        if not (need := next(iter(lacking(manifest.needs, declared)), None)):
            return None
        if need in declared:
            return f"needs `{need}`, which the system declares unsupported"
        return (
            f"needs `{need}`, which the system does not declare. To play it, {_TO_ADD[need]}, and add "
            f'"{need}": "native" to the capabilities in `describe`'
        )

    def check_fit(self, manifest: Manifest) -> None:
        """Raise Unsupported or NoIds if the system has said that it cannot play this manifest."""
        if why := self.why_unsupported(manifest):
            raise Unsupported(f"{manifest.name} {why}. The board shows that in place of a score.")
        if self.described.text_only and manifest.budget is None:
            raise NoIds(f"The system returns text and no ids, and {manifest.name} scores ids.")

    def play(
        self,
        manifest: Manifest,
        worlds: Sequence[World],
        notify: Notify = lambda notice: None,
        progress: Progress = lambda done, total: None,
        saved: SavedWorlds | None = None,
    ) -> PlayedRun:
        """The rows of all the worlds. Raises what `play_each` does."""
        played = self.play_or_resume(manifest, worlds, notify, progress, saved)
        kept = (row for each in played for row in each.rows)
        rows = tidy_rows(kept, manifest.k, notify, manifest.budget, manifest.is_private)
        return PlayedRun(rows, reported_figures(self.described, played))

    def play_or_resume(
        self,
        manifest: Manifest,
        worlds: Sequence[World],
        notify: Notify,
        progress: Progress,
        saved: SavedWorlds | None,
    ) -> list[PlayedWorld]:
        """Each world, from `saved` if it is there. Raises what `play_each` does."""
        settings, model = self.settings, self.runnable.model
        kept = (saved.load(world.name) for world in worlds) if saved else ()
        done = {
            each.name: each if settings.timing else each.untimed()
            for each in kept
            if each and not (settings.retry_errors and has_errors(each))
        }
        if done:
            notify(f"Resuming: {len(done)} of {len(worlds)} worlds were saved earlier.")
        if model:
            model.spend(sum(each.metered.tokens for each in done.values() if each.metered))

        def finished(world: PlayedWorld) -> None:
            done[world.name] = world

        waiting = [world for world in worlds if world.name not in done]
        try:
            self.play_each(manifest, waiting, finished, notify, progress, saved)
        except (AdapterFailed, ModelStopped) as error:
            if not saved or isinstance(error, NoIds):
                raise
            resume = f"{len(done)} of {len(worlds)} worlds are saved. The same command resumes from there."
            raise type(error)(f"{error}\n{resume}") from None
        return [done[world.name] for world in worlds]

    def warn_of_unused_settings(self, notify: Notify) -> None:
        """Once all is played, since a class may keep its settings and read one only when it needs it."""
        used = {key for adapter in self._adapters for key in adapter.used_settings}
        for key in sorted(self.settings.config.keys() - used) if self._has_played else ():
            notify(
                f"The setting {quote(key)} may have had no effect: the system was not seen to read it, and "
                "does not list it under `config` in `describe`. Check its spelling."
            )

    def play_each(
        self,
        manifest: Manifest,
        worlds: Sequence[World],
        finished: Callable[[PlayedWorld], None],
        notify: Notify,
        progress: Progress,
        saved: SavedWorlds | None = None,
    ) -> None:
        """Play each world once, handing it to `finished`. `saved` keeps it, and the model's answers.

        Raises Unsupported, and AdapterFailed or ModelStopped at the first failure.
        """
        self.check_fit(manifest)
        self._has_played |= bool(worlds)
        while len(self._adapters) < min(self.settings.jobs, len(worlds)):
            self._start_adapter()
        waiting, lock = deque(worlds), Lock()
        done, total = 0, sum(len(world.steps) for world in worlds)

        def advance(steps: int) -> None:
            nonlocal done
            with lock:
                done += steps
                progress(done, total)

        def take() -> World | None:
            with lock:
                return waiting.popleft() if waiting else None

        def once(notice: str) -> None:
            with lock:
                if notice not in self._notices:
                    self._notices.add(notice)
                    notify(notice)

        def pass_on(notice: str) -> None:
            if manifest.is_private:
                once("The system gave a notice, which may quote your text. A public manifest would show it.")
            elif len(self._notices) < _MOST_NOTICES:
                once(f"The system says: {quote(notice, 500)}")

        def work(adapter: Connection) -> None:
            adapter.on_notice = pass_on
            while world := take():
                played = self._play(adapter, manifest, world, advance, saved, once, world is worlds[0])
                finished(played)
                if any(isinstance(step, Write) and step.facts for step in world.steps):
                    for fault in form_faults([passage for row in played.rows for passage in row.text or ()]):
                        once(fault)

        if len(self._adapters) == 1:
            work(self._adapters[0])
        else:
            self._in_parallel(work)

    def _play(
        self,
        adapter: Connection,
        manifest: Manifest,
        world: World,
        advance: Callable[[int], None],
        saved: SavedWorlds | None,
        notify: Notify,
        is_first: bool,
    ) -> PlayedWorld:
        config, gateway = sorted(self.settings.config.items()), adapter.gateway
        name = seeded_hash(manifest.stream_sha256, world.name, self.runnable.identity, config)
        if gateway:
            cache_vectors = not (self.settings.secret or manifest.is_private)
            answers = saved.answers(world.name) if saved else None
            gateway.start_world(answers, notify, cache_vectors, manifest.is_private)
        try:
            with Footprint(adapter.channel) as used:
                played = play_world(
                    adapter, world, f"w{name.hex()[:20]}", manifest.k, advance, manifest.budget,
                    is_drill=manifest.axis == DRILLS_AXIS, is_first=is_first,
                )  # fmt: skip
        except AdapterFailed as error:
            raise type(error)(f"In the world {quote(world.name)}: {error}") from None
        metered = gateway.finish_world() if gateway else None
        played = replace(played, metered=metered, peak_mb=used.peak_mb, disk_mb=used.disk_mb)
        played = played if self.settings.timing else played.untimed()
        if saved:
            saved.save(played)
        return played

    def _in_parallel(self, work: Callable[[Connection], None]) -> None:
        with ThreadPoolExecutor(len(self._adapters)) as pool:
            try:
                futures = [pool.submit(work, adapter) for adapter in self._adapters]
                for future in wait(futures, return_when=FIRST_EXCEPTION).done:
                    future.result()
            except BaseException as error:
                # The pool waits for its threads, and they wait for their adapters. Calls to the model that
                # are under way are paid for, so only an interrupt drops them.
                for adapter in self._adapters:
                    if adapter.gateway and not isinstance(error, Exception):
                        adapter.gateway.abort()
                    adapter.channel.abort()
                raise
