"""Plays worlds to a prepared system in the sandbox, for a challenge or a round.

Whatever the system does, every query gets a row that `verify` can read, and nothing of it is printed.
"""

import re
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from verifier.adapters.model import Model, TokenCapReached
from verifier.adapters.process import AdapterFailed
from verifier.formats import limits
from verifier.formats.jsonl import write_lines
from verifier.formats.manifest import Manifest, Query, World
from verifier.formats.problems import MemboardError, printable, quote
from verifier.formats.protocol import Description, PlayedWorld
from verifier.formats.run import Reported, Row, System
from verifier.running.costs import reported_figures
from verifier.running.keeping import RowKeeper, as_error
from verifier.running.saved_worlds import SavedWorlds
from verifier.running.started import Progress, Settings, StartedSystem, Unsupported
from verifier.running.submitting import tidy_rows
from verifier.sandbox.bubblewrap import Limits
from verifier.sandbox.confined import Confined, settle
from verifier.scoring.errors import MOST_ERRORS
from verifier.store.locations import cache_folder
from verifier.store.writing import write_file

_TOO_LONG = "The reply was too long."


class ConfinedPlay(Struct, frozen=True):
    """A row for every query, what went wrong, and what the finished worlds took.

    `over_limit` says that the system's seconds or tokens ran out.
    """

    rows: dict[str, Row]
    failures: list[str]
    over_limit: bool
    reported: Reported


class _Ledger(Struct):
    """What has been settled so far. The time and tokens of a world that was broken off are not in it."""

    seconds: float = 0
    tokens: int = 0
    lost: list[str] = []
    failures: list[str] = []
    over_limit: bool = False
    is_over: bool = False


def play_confined(
    confined: Confined,
    recorded: System,
    manifest: Manifest,
    worlds: Sequence[World],
    *,
    seconds: float,
    timeout: float = limits.TIMEOUT,
    model: Model | None = None,
    state: Path | None = None,
    progress: Progress = lambda done, total: None,
) -> ConfinedPlay:
    """Play each world once, with the `recorded` settings. Raises ModelOutage, and nothing of the system's.

    With `state`, a folder, play that was broken off goes on at the next call. Without, breaking off is a
    failure like any other, so that it is no way to get other worlds.
    """
    play = _Play(manifest, worlds, model, state, progress)
    try:
        if not play.ledger.is_over:
            play.to_the_end(confined, recorded, seconds, timeout)
    except TokenCapReached:
        play.end("The system used up its tokens.", over_limit=True)
    except (AdapterFailed, Unsupported) as error:
        play.end(str(error), over_limit=play.seconds >= seconds)
    except KeyboardInterrupt:
        if state:
            raise
        play.end("The challenge was interrupted.")
    except (MemboardError, OSError):
        raise
    except Exception as error:
        play.end(f"Play broke off: {error!r}")
    given = {row.q: row for world in play.done.values() for row in world.rows}
    return ConfinedPlay(
        publishable_rows(confined.board, manifest, worlds, given),
        [publishable(confined.board, failure) for failure in play.ledger.failures],
        play.ledger.over_limit,
        reported_figures(Description(recorded.name), list(play.done.values())),
    )


class _Play:
    def __init__(
        self,
        manifest: Manifest,
        worlds: Sequence[World],
        model: Model | None,
        state: Path | None,
        progress: Progress,
    ) -> None:
        self._manifest, self._worlds, self._model, self._progress = manifest, worlds, model, progress
        self._saved = SavedWorlds(state / "worlds") if state else None
        self._file = state / "ledger.json" if state else None
        self.ledger = _Ledger()
        if self._file and self._file.exists():
            self.ledger = msgspec.json.decode(self._file.read_bytes(), type=_Ledger)
        kept = (self._saved.load(world.name) for world in worlds) if self._saved else ()
        self.done = {world.name: world for world in kept if world}
        self._start = time.monotonic() - self.ledger.seconds
        if model:
            model.spend(self.ledger.tokens)

    @property
    def seconds(self) -> float:
        return time.monotonic() - self._start

    def to_the_end(self, confined: Confined, recorded: System, seconds: float, timeout: float) -> None:
        """A world in which the adapter fails is lost, and a new adapter takes the next."""
        system = confined.runnable(Limits(seconds - self.seconds), self._model)
        config, described = settle(system, recorded.config, timeout)
        if confined.source.baseline and recorded.version not in (described.version, "unknown"):
            raise AdapterFailed(
                f"The run is of version {quote(recorded.version or '')} of the baseline, and this "
                f"memboard has version {described.version}. Play it with the memboard that made it."
            )
        while waiting := self._waiting():
            with StartedSystem(system, Settings(config, timeout=timeout, secret=True)) as started:
                started.check_fit(self._manifest)
                try:
                    started.play_each(
                        self._manifest,
                        waiting,
                        self._finished,
                        lambda notice: None,
                        self._advance,
                        self._saved,
                    )
                except AdapterFailed as error:
                    self.ledger.lost.append(self._waiting()[0].name)
                    self.ledger.failures.append(str(error))
                    self._settle()
        self.end(None, over_limit=bool(self.ledger.lost) and self.seconds >= seconds)

    def _waiting(self) -> list[World]:
        lost = [world for world in self._worlds if world.name in self.ledger.lost]
        # Past that share of errors the outcome is settled, and more restarts would only cost time.
        if len(_queries(lost)) > MOST_ERRORS * len(_queries(self._worlds)):
            return []
        return [world for world in self._worlds if world.name not in {*self.done, *self.ledger.lost}]

    def _advance(self, done: int, of: int) -> None:
        steps = sum(len(world.steps) for world in self._worlds)
        self._progress(steps - of + done, steps)

    def _finished(self, world: PlayedWorld) -> None:
        self.done[world.name] = world
        self._settle()

    def end(self, failure: str | None, over_limit: bool = False) -> None:
        self.ledger.failures += [failure] if failure else []
        self.ledger.over_limit, self.ledger.is_over = over_limit, True
        self._settle()

    def _settle(self) -> None:
        self.ledger.seconds, self.ledger.tokens = self.seconds, self._model.spent if self._model else 0
        if self._file:
            write_file(self._file, msgspec.json.encode(self.ledger))


def _queries(worlds: Sequence[World]) -> list[str]:
    return [step.q for world in worlds for step in world.steps if isinstance(step, Query)]


def publishable_rows(
    root: Path, manifest: Manifest, worlds: Sequence[World], given: Mapping[str, Row]
) -> dict[str, Row]:
    """A row for every query. A system must not be able to spoil the record of its own fall."""
    rows = {q: Row(q, error="The system did not finish this world.") for q in _queries(worlds)}
    most = min(limits.row_line_bytes(manifest.budget), limits.ENTRY_FILE_BYTES // len(rows))
    each_world = ((world, RowKeeper(world, manifest.k, manifest.budget)) for world in worlds)
    keepers = {q: keeper for world, keeper in each_world for q in _queries([world])}
    cleaned = (replace(row, error=row.error and publishable(root, row.error)) for row in given.values())
    for row in tidy_rows(cleaned, manifest.k, lambda notice: None, manifest.budget):
        is_short = len(write_lines([row])) < most
        rows[row.q] = row if is_short else as_error(keepers[row.q].questions[row.q], row, _TOO_LONG)
    return rows


def publishable(root: Path, text: str) -> str:
    """`text` with each of this machine's paths cut down to the name of its file."""
    places = {root, Path.home(), cache_folder(), Path(sys.prefix), Path(sys.base_prefix)}
    # These may have spaces in them, where the pattern below would stop.
    for place in sorted({str(p) for path in places for p in (path, path.resolve())}, key=len, reverse=True):
        text = text.replace(place, "/_") if " " in place else text

    def shortened(found: re.Match[str]) -> str:
        name = found[0].rpartition("/")[2]
        return f".../{name}" if re.fullmatch(r"[\w-]+\.\w+", name) else "..."

    text = re.sub(r"(?:\b[a-z]{2,8}:/|(?<![\w.]))/[^\s\"':,()]+", shortened, text)
    return "\n".join(map(printable, text.split("\n"))).strip()
