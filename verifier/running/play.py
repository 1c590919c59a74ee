"""Plays one world to an adapter."""

from collections.abc import Callable, Iterator, Sequence
from time import perf_counter

from verifier.adapters.connection import Connection, total_usage
from verifier.adapters.process import AdapterFailed, RequestFailed
from verifier.formats.manifest import Delete, Query, Restart, Step, World, Write
from verifier.formats.problems import quote
from verifier.formats.protocol import Found, PlayedWorld, Usage
from verifier.formats.run import Row
from verifier.running.keeping import RowKeeper
from verifier.running.residue import residue

BATCH = 64
_MANY_WRITES = 10

Request = list[Write] | Delete | Query | Restart


class NoIds(AdapterFailed):
    """The system returned text alone, on a manifest that scores ids."""


def _requests(steps: Sequence[Step]) -> Iterator[Request]:
    batch: list[Write] = []
    for step in steps:
        if batch and not (
            len(batch) < BATCH
            and isinstance(step, Write)
            and (step.session, step.together) == (batch[0].session, batch[0].together)
        ):
            yield batch
            batch = []
        if isinstance(step, Write):
            batch.append(step)
        else:
            yield step
    if batch:
        yield batch


def play_world(
    adapter: Connection,
    world: World,
    namespace: str,
    k: int,
    advance: Callable[[int], None] = lambda steps: None,
    budget: int | None = None,
    *,
    is_drill: bool = False,
    is_first: bool = False,
) -> PlayedWorld:
    """Reset, then every step in order. `advance` hears how many steps each request covered.

    `budget` is that of a text manifest. A drill is made to bring out faults, so there they do not stop the
    run: a failed search is an error row, a failed write is refused, and if the adapter dies, the rest of the
    world's rows are errors.

    Raises AdapterFailed if the system refuses every write of the world that `is_first` or, outside a drill,
    of any world with ten writes or more.
    """
    play = _Play(adapter, world, namespace, k, budget)
    death = None
    for request in _requests(world.steps):
        try:
            if death is None:
                play.send(request, is_drill)
            elif isinstance(request, Query):
                play.rows.append(Row(request.q, error=death))
        except AdapterFailed as failure:
            if not is_drill or isinstance(failure, NoIds):
                raise
            adapter.replace()
            first, *rest = str(failure).split("\n")
            death = " ".join([first, *(line.strip(" |") for line in rest[-1:])])
            if isinstance(request, Query):
                play.rows.append(Row(request.q, error=death))
        advance(len(request) if isinstance(request, list) else 1)
    writes = sum(isinstance(step, Write) for step in world.steps)
    if 0 < writes == play.refusals and (is_first or (writes >= _MANY_WRITES and not is_drill)):
        raise adapter.channel.failure(f"The system refused every write: {quote(play.reason, 1000)}.")
    home = adapter.channel.home
    restarts = death is None and any(isinstance(step, Restart) for step in world.steps)
    return PlayedWorld(
        world.name,
        tuple(play.rows),
        play.ingest_s,
        tuple(play.query_ms),
        total_usage(play.usages),
        refused_writes=play.refusals,
        residue=residue(world, home) if restarts and home else None,
    )


class _Play:
    """A world that has been started, and what it has brought so far."""

    def __init__(self, adapter: Connection, world: World, namespace: str, k: int, budget: int | None) -> None:
        self._adapter, self._namespace, self._k, self._budget = adapter, namespace, k, budget
        self._keeper = RowKeeper(world, k, budget)
        self._refused: set[str] = set()
        self.usages: list[Usage | None] = [adapter.reset(namespace).usage]
        self.rows: list[Row] = []
        self.query_ms: list[float] = []
        self.ingest_s, self.refusals, self.reason = 0.0, 0, "it gave no reason"

    def send(self, request: Request, is_drill: bool) -> None:
        start = perf_counter()
        with self._adapter.forgiving(is_drill):
            if isinstance(request, Restart):
                self.usages += self._adapter.restart(request.crash, self._namespace)
            elif isinstance(request, Query):
                self._search(request, start)
            else:
                if isinstance(request, Delete):
                    self._delete(request)
                else:
                    self._write(request)
                self.ingest_s += perf_counter() - start

    def _search(self, query: Query, start: float) -> None:
        try:
            found = self._adapter.search(query, self._k, self._budget)
        except RequestFailed as failure:
            found = Found(error=str(failure))
        self.query_ms.append(1000 * (perf_counter() - start))
        self.usages.append(found.usage)
        if self._budget is None and found.ids is None and found.text:
            raise NoIds("The system returned text and no ids, and this manifest scores ids.")
        self.rows.append(self._keeper.of_reply(query.q, found))

    def _write(self, items: Sequence[Write]) -> None:
        try:
            done = self._adapter.write(items)
        except RequestFailed as failure:
            # Some of the items may have been stored, so their deletes are still sent.
            self._count_refusals(len(items), str(failure))
            return
        self.usages.append(done.usage)
        self._refused.update(done.refused)
        self._count_refusals(len(set(done.refused)), done.notice)

    def _count_refusals(self, count: int, reason: str | None) -> None:
        self.refusals += count
        if count and reason:
            self.reason = reason
            self._adapter.note_refusal(reason)

    def _delete(self, step: Delete) -> None:
        try:
            if step.id not in self._refused:
                self.usages.append(self._adapter.delete(step).usage)
        except RequestFailed as failure:
            self._adapter.on_notice(f"A delete failed: {failure}")
