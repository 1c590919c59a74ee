"""The gateway: a small OpenAI-compatible server between one adapter and the model, which counts every call.

The adapter gets a one-time key for it and never the real one. Once a call has failed for good, or the cap is
reached, the gateway ends the adapter: one that swallowed the error would turn an outage into a score.
"""

import asyncio
import hmac
import logging
import os
import secrets
import shutil
import tempfile
from collections import Counter
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from threading import Thread
from typing import Any, TypeVar, cast

from aiohttp import web

from verifier.adapters import embedder
from verifier.adapters.embedder import ServedEmbedder
from verifier.adapters.endpoint import Endpoint, Failed, Refused, refusal
from verifier.adapters.meter import Meter
from verifier.adapters.model import Model, ModelOutage, TokenCapReached
from verifier.adapters.openai_answers import EndpointAnswer, as_stream, read_answer, shortfall
from verifier.adapters.openai_api import (
    CHAT,
    EMBEDDINGS,
    Request,
    Streaming,
    Unforwardable,
    decoded,
    forwarded,
)
from verifier.adapters.openai_responses import RESPONSES, as_chat, as_response, response_stream
from verifier.formats.limits import MIB, TIMEOUT, size
from verifier.formats.problems import MemboardError, Notify
from verifier.formats.protocol import Metered
from verifier.formats.run import SERVED_EMBEDDER
from verifier.store.writing import write_file

T = TypeVar("T")

_REQUEST_BYTES = 16 * MIB
# The cap is checked before each call, so a run can pass it by this many calls for each adapter.
_CALLS_AT_ONCE = 8
# Further requests wait unread, so that a system cannot fill this process's memory with them.
_REQUESTS_AT_ONCE = 64

_NAMED_IN = {"MEMBOARD_LLM_MODEL": CHAT, "MEMBOARD_EMBEDDING_MODEL": EMBEDDINGS}
_HOW_TO_GET = {
    **dict.fromkeys((CHAT, RESPONSES), " For a language model, write llm: true in system.yaml."),
    EMBEDDINGS: " For embeddings, write embedder: true in system.yaml, or give --embedding-model.",
}

# The server would log the malformed requests that an entrant's code sends it.
_SILENT = logging.Logger("gateway", logging.CRITICAL + 1)


class Gateway:
    """A server in a thread of its own. `on_stop` is called when the model stops answering.

    A call may take as long as `timeout`, the seconds that the system has for a request.
    """

    def __init__(self, model: Model, timeout: float = TIMEOUT) -> None:
        self.on_stop: Callable[[], None] = lambda: None
        self._model, self._key = model, f"memboard-{secrets.token_hex(24)}"
        self._meter = Meter(model.name, model.embedding)
        self._embedder = ServedEmbedder() if model.embedding == SERVED_EMBEDDER else None
        embedding = embedder.NAME if self._embedder else model.embedding
        served = {CHAT: model.name, RESPONSES: model.name, EMBEDDINGS: embedding}
        self._served = {path: name for path, name in served.items() if name}
        self._cache_vectors = False
        self._answers: Path | None = None
        self._asked: Counter[str] = Counter()
        self._calls: set[asyncio.Future[bytes]] = set()
        self._stopped: MemboardError | None = None
        self._sockets: Path | None = None
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._in_loop(self._start(timeout))

    def _in_loop(self, work: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _start(self, timeout: float) -> None:
        self._endpoint = Endpoint(self._model, self._model.url, timeout) if self._model.url else None
        self._places = asyncio.Semaphore(_CALLS_AT_ONCE)
        self._readers = asyncio.Semaphore(_REQUESTS_AT_ONCE)
        app = web.Application(client_max_size=_REQUEST_BYTES)
        app.router.add_route("*", "/{path:.*}", self._handle)
        self._runner = web.AppRunner(app, logger=_SILENT, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()

    @cached_property
    def port(self) -> int:
        """Start to listen on loopback, and give the port."""
        self._in_loop(web.TCPSite(self._runner, "127.0.0.1", 0).start())
        return int(self._runner.addresses[-1][1])

    @cached_property
    def socket(self) -> Path:
        """Start to listen on a Unix socket that only this user can open, and give its path."""
        self._sockets = Path(tempfile.mkdtemp(prefix="memboard-"))
        self._in_loop(web.UnixSite(self._runner, self._sockets / "gateway").start())
        return self._sockets / "gateway"

    def variables(self, port: int) -> dict[str, str]:
        """What an adapter needs to call the gateway, which it sees at that port."""
        url = f"http://127.0.0.1:{port}/v1"
        unproxied = ",".join(
            filter(None, [os.environ.get("no_proxy") or os.environ.get("NO_PROXY"), "127.0.0.1"])
        )
        return {
            "OPENAI_BASE_URL": url,
            "OPENAI_API_BASE": url,
            "OPENAI_API_KEY": self._key,
            "no_proxy": unproxied,
            "NO_PROXY": unproxied,
        } | {variable: self._served[path] for variable, path in _NAMED_IN.items() if path in self._served}

    def start_world(
        self,
        answers: Path | None,
        notify: Notify = lambda notice: None,
        cache_vectors: bool = False,
        is_private: bool = False,
    ) -> None:
        """Keep this world's answers in that folder, and replay those that are there already.

        `notify` hears, from another thread, of calls that fail and fields that are dropped. Without
        `cache_vectors`, memboard's embedder neither reads nor writes its cache. In a world that `is_private`
        no notice quotes an error, which may repeat the request.
        """
        self._answers, self._asked, self._cache_vectors = answers, Counter(), cache_vectors
        self._meter.is_private = is_private
        self._loop.call_soon_threadsafe(self._meter.tell, notify)

    def finish_world(self) -> Metered:
        """What was used since the last world finished. Raises ModelStopped."""
        self.check(wait=True)
        return self._in_loop(self._take())

    async def _take(self) -> Metered:
        self._answers = None
        return self._meter.take()

    def check(self, wait: bool = False) -> None:
        """Raise ModelStopped if the model has. With `wait`, first see how the calls under way end."""
        if wait or self._stopped:
            self._in_loop(self._calls_ended())
        if self._stopped:
            raise self._stopped

    async def _calls_ended(self) -> None:
        await asyncio.gather(*self._calls, return_exceptions=True)

    def abort(self) -> None:
        """Drop the calls under way. Any thread may call this."""

        def cancel() -> None:
            self._stopped = self._stopped or ModelOutage("The run was stopped.")
            for call in self._calls:
                call.cancel()

        self._loop.call_soon_threadsafe(cancel)

    def close(self) -> None:
        """Stop serving."""
        self.on_stop = lambda: None
        self.abort()
        self._in_loop(self._runner.cleanup())
        if self._endpoint:
            self._in_loop(self._endpoint.close())
        if self._embedder:
            self._embedder.close()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
        if self._sockets:
            shutil.rmtree(self._sockets, ignore_errors=True)

    async def _handle(self, http: web.Request) -> web.Response:
        path = http.match_info["path"].removeprefix("v1/")
        try:
            async with self._readers:
                return await self._respond(http, path)
        except Refused as error:
            refused = error
        except Unforwardable as error:
            refused = refusal(400, str(error))
        except web.HTTPRequestEntityTooLarge:
            refused = refusal(413, f"A request may have at most {size(_REQUEST_BYTES)}.")
        # The server would answer 500 too, but the call would not be counted as one that failed.
        except Exception as error:
            refused = refusal(500, f"memboard's gateway failed: {error!r}")
        # Clients look around with GET, and expect some of that to fail.
        if http.method == "POST" and not self._stopped:
            self._meter.refused(path, refused)
        return web.Response(status=refused.status, body=refused.body, content_type="application/json")

    async def _respond(self, http: web.Request, path: str) -> web.Response:
        given = http.headers.get("Authorization", "").encode(errors="replace")
        if not hmac.compare_digest(given, f"Bearer {self._key}".encode()):
            raise refusal(401, "memboard's gateway needs the key in OPENAI_API_KEY.")
        if (http.method, path) == ("GET", "models"):
            names = dict.fromkeys(self._served.values())
            listed = [{"id": id, "object": "model", "created": 0, "owned_by": ""} for id in names]
            return web.json_response({"object": "list", "data": listed})
        if http.method != "POST" or not (model := self._served.get(path)):
            remedy = _HOW_TO_GET.get(path, "")
            raise refusal(404, f"This system is served only /{', /'.join(self._served)} and /models.{remedy}")
        asked = await http.read()
        request = as_chat(asked, model) if path == RESPONSES else forwarded(path, asked, model)
        streaming = decoded(asked, Streaming)
        self._meter.dropped(request.dropped)
        call = asyncio.ensure_future(self._call(http, request))
        self._calls.add(call)
        call.add_done_callback(self._calls.discard)
        return _reply(path, await call, streaming)

    async def _call(self, http: web.Request, request: Request) -> bytes:
        try:
            if self._embedder and request.path == EMBEDDINGS:
                return await self._embed(http, request, self._embedder)
            return await self._forward(http, request, cast(Endpoint, self._endpoint))
        except MemboardError as error:
            self._stopped = self._stopped or error
            self.on_stop()
            raise refusal(503, "memboard has stopped the run.") from None

    async def _embed(self, http: web.Request, request: Request, own: ServedEmbedder) -> bytes:
        def is_wanted() -> bool:
            return http.transport is not None and not self._stopped

        body, was_cached = await own.answer(request, self._cache_vectors, is_wanted)
        if self._stopped:
            raise self._stopped
        self._meter.embedded(was_cached, is_late=http.transport is None)
        return body

    async def _forward(self, http: web.Request, request: Request, endpoint: Endpoint) -> bytes:
        kept, failures = self._kept_at(request), list[ModelOutage]()
        async with self._places:
            body = await self._answer(endpoint, request, kept, failures.append)
            answer = read_answer(request.path, body) or EndpointAnswer()
            self._model.spend(self._meter.answered(request, answer, is_late=http.transport is None))
        # The system gave up while the endpoint was failing, and went on without this answer.
        if failures and http.transport is None:
            raise failures[-1]
        return body

    def _kept_at(self, request: Request) -> Path | None:
        """A request that is made twice has two answers, as it would in a run that never stopped."""
        name = sha256(request.path.encode() + request.body).hexdigest()
        self._asked[name] += 1
        return self._answers and self._answers / f"{name}-{self._asked[name]}"

    async def _answer(self, endpoint: Endpoint, request: Request, kept: Path | None, failed: Failed) -> bytes:
        if self._stopped:
            raise self._stopped
        with suppress(FileNotFoundError):
            if kept and read_answer(request.path, body := kept.read_bytes()):
                return body
        if self._model.is_spent:
            raise TokenCapReached(
                f"The system has used {self._model.spent:,} tokens of {self._model.max_tokens:,}. "
                "Raise that cap, --max-llm-tokens, to go on."
            )
        body = await endpoint.answer(request, failed)
        # An answer that was cut off may be whole once the endpoint has been given more room.
        if kept and not shortfall(request, read_answer(request.path, body) or EndpointAnswer()):
            write_file(kept, body)
        return body


def _reply(path: str, body: bytes, streaming: Streaming) -> web.Response:
    """An answer in the form that the system asked for."""
    if path == EMBEDDINGS or (path == CHAT and not streaming.stream):
        return web.Response(body=body, content_type="application/json")
    answer = read_answer(CHAT, body) or EndpointAnswer()
    if not streaming.stream:
        return web.json_response(as_response(answer))
    events = as_stream(answer, streaming) if path == CHAT else response_stream(as_response(answer))
    return web.Response(body=events, content_type="text/event-stream")
