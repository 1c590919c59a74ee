"""The adapter protocol from the runner's side: requests go out, and replies are checked."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

import msgspec

from verifier.adapters.process import AdapterFailed, Child, Ending, RequestFailed
from verifier.adapters.serve import UNREAD
from verifier.formats.manifest import Delete, Query, Write
from verifier.formats.problems import BadInput, quote
from verifier.formats.protocol import Description, Done, Found, Usage
from verifier.formats.records import fit

if TYPE_CHECKING:
    from verifier.adapters.gateway import Gateway

Reply = TypeVar("Reply", Description, Done, Found)

_HIDDEN = ("op", "q", "markers", "facts", "together")


class Channel(Protocol):
    """A way to reach one running adapter."""

    @property
    def home(self) -> Path | None:
        """The adapter's own folder, unless that is only in a sandbox's memory."""

    @property
    def child(self) -> Child | None:
        """The adapter's program, if it is one that memboard started."""

    def call(self, request: Mapping[str, Any]) -> Any:
        """The reply to one request. Raises AdapterFailed or RequestFailed."""

    def restart(self, ending: Ending) -> None:
        """End the adapter and all that it started, and start it again."""

    def failure(self, message: str) -> AdapterFailed:
        """The error that reports `message`, with whatever else is known of the adapter."""

    def abort(self) -> None:
        """End the adapter from any thread, so that a `call` under way fails."""

    def close(self, patient: bool = True) -> None:
        """End the adapter: in good order if `patient`, and else at once."""


def total_usage(usages: Iterable[Usage | None]) -> Usage:
    """The sum of what was stated. What nobody stated stays unknown."""
    stated = [usage for usage in usages if usage]
    calls = [each.llm_calls for each in stated if each.llm_calls is not None]
    tokens = [each.tokens for each in stated if each.tokens is not None]
    costs = [each.cost_usd for each in stated if each.cost_usd is not None]
    return Usage(
        sum(calls) if calls else None, sum(tokens) if tokens else None, math.fsum(costs) if costs else None
    )


def _fields(step: Write | Delete | Query) -> dict[str, Any]:
    """What the adapter may see of a step: never its `q`, its markers or its facts."""
    fields = msgspec.to_builtins(step)
    return {name: value for name, value in fields.items() if name not in _HIDDEN}


class Connection:
    """One adapter, and its gateway if it has one. As a context manager, it ends both whatever happens."""

    def __init__(self, channel: Channel, gateway: "Gateway | None" = None) -> None:
        self.channel, self.gateway = channel, gateway
        self.on_notice: Callable[[str], None] = lambda notice: None
        self._config: Mapping[str, Any] = {}
        self.used_settings: set[str] = set()
        """The keys of the configuration that the adapter has echoed, or has been seen to read."""
        self._wants_budget = self._is_forgiving = self._has_refused = False
        if gateway:
            gateway.on_stop = channel.abort

    def __enter__(self) -> "Connection":
        return self

    def __exit__(self, error_type: type[BaseException] | None, *_: object) -> None:
        try:
            # The gateway goes first, since a call made now would be paid for and counted in no world.
            if self.gateway:
                self.gateway.close()
        finally:
            self.channel.close(patient=error_type is None)

    def describe(self, config: Mapping[str, Any]) -> Description:
        """Hand over the configuration, and learn what the system is."""
        described = self._call(Description, op="describe", config=dict(config))
        self._config, self._wants_budget = config, described.wants_budget
        self.used_settings |= described.config.keys()
        return described

    def reset(self, namespace: str) -> Done:
        """Start an empty world."""
        return self._call(Done, op="reset", namespace=namespace)

    def restart(self, crash: bool, namespace: str) -> list[Usage | None]:
        """End the adapter, in good order or by SIGKILL, and have a new one take up its world."""
        self.channel.restart("crash" if crash else "close")
        return [self.describe(self._config).usage, self._call(Done, op="reopen", namespace=namespace).usage]

    def replace(self) -> None:
        """Put a new adapter, with an empty home, in the place of one that has failed."""
        self.channel.restart("discard")
        self.describe(self._config)

    @contextmanager
    def forgiving(self, forgives: bool) -> Iterator[None]:
        """If `forgives`, a failed write, delete or search raises RequestFailed, and the adapter lives on."""
        self._is_forgiving = forgives
        try:
            yield
        finally:
            self._is_forgiving = False

    def write(self, items: Sequence[Write]) -> Done:
        """Store items, all at once if they are marked `together`. They are searchable once this returns."""
        flag = {"together": True} if items[0].together else {}
        done = self._call(Done, op="write", items=[_fields(item) for item in items], **flag)
        if strange := set(done.refused) - {item.id for item in items}:
            raise self.channel.failure(
                f"The adapter refused {quote(min(strange))}, which that `write` did not hold. "
                "List the `id` of each item that is not stored."
            )
        return done

    def note_refusal(self, reason: str) -> None:
        """Pass on why a write was refused, but only once: a reason may quote its item."""
        if not self._has_refused:
            self._has_refused = True
            self.on_notice(f"A write is refused: {reason}")

    def delete(self, step: Delete) -> Done:
        """Forget an item."""
        return self._call(Done, op="delete", **_fields(step))

    def search(self, query: Query, k: int, budget: int | None = None) -> Found:
        """Ask for at most `k` ids, or for text, of which the first `budget` characters count."""
        told = {"budget": budget} if budget and self._wants_budget else {}
        found = self._call(Found, op="search", **_fields(query), k=k, **told)
        if found.notice:
            self.on_notice(found.notice)
        return found

    def _call(self, kind: type[Reply], **request: Any) -> Reply:
        try:
            reply = self._reply(kind, request)
        except (AdapterFailed, RequestFailed):
            # An adapter that crashes or times out because the model is down has not failed.
            if self.gateway:
                self.gateway.check(wait=True)
            raise
        if self.gateway:
            self.gateway.check()
        return reply

    def _reply(self, kind: type[Reply], request: Mapping[str, Any]) -> Reply:
        op = request["op"]
        try:
            reply = self.channel.call(request)
            for field in ("raised",) if kind is Found else ("raised", "error"):
                if isinstance(reply, dict) and reply.get(field):
                    raise RequestFailed(str(reply[field]))
        except RequestFailed as failure:
            if self._is_forgiving and op in ("write", "delete", "search"):
                raise
            if failure.__cause__ and not self._is_forgiving:
                raise failure.__cause__ from failure.__cause__.__cause__
            raise self.channel.failure(
                f"The adapter failed at `{op}`: {quote(str(failure), 1000)}."
            ) from None
        if isinstance(reply, dict) and isinstance(unread := reply.pop(UNREAD, None), list):
            self.used_settings |= {key for key in request.get("config", self._config) if key not in unread}
        try:
            return fit(reply, kind, "")
        except BadInput as error:
            raise self.channel.failure(f"The adapter's reply to `{op}` is wrong: {error}") from None
