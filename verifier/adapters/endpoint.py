"""Calls a model's endpoint with the real key, and tells the endpoint's faults from a request's."""

import asyncio
import math
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from email.utils import parsedate_to_datetime
from urllib.parse import SplitResult

import aiohttp
import msgspec

from verifier.adapters.model import Model, ModelOutage, endpoint_key
from verifier.adapters.openai_answers import EndpointAnswer, counted_tokens, read_answer
from verifier.adapters.openai_api import CHAT, Request, forwarded
from verifier.formats.problems import quote
from verifier.formats.system import KEY_VARIABLE

PAUSES = (0.5, 1.0, 2.0, 4.0, 8.0)
"""Seconds before each further try, unless the endpoint names a time."""

_LONGEST_PAUSE = 120
_CALL_SECONDS = 600
_REQUEST_FAULTS = (400, 413, 422)
_REMEDIES = {
    401: f"Check {KEY_VARIABLE}.",
    403: f"Check {KEY_VARIABLE}.",
    402: "Add credit to the account.",
    404: "Check --model, and that --llm is the base URL, which usually ends in /v1.",
}

Failed = Callable[[ModelOutage], None]
"""Hears of each try that fails."""


class Refused(Exception):
    """The fault is in the request, so the system is told. `body` is an error in OpenAI's form."""

    def __init__(self, status: int, body: bytes) -> None:
        super().__init__(status)
        self.status, self.body = status, body


def refusal(status: int, message: str) -> Refused:
    """An error of the gateway's own."""
    error = {"message": message, "type": "invalid_request_error", "param": None, "code": None}
    return Refused(status, msgspec.json.encode({"error": error}))


class _Failed(Exception):
    """One try failed. `pause` is how long the endpoint asks us to wait: for ever, if no try can help."""

    def __init__(self, reason: str, pause: float | None = None) -> None:
        super().__init__(reason)
        self.pause = pause


class Endpoint:
    """The connections to one model. It must be made, used and closed in one event loop."""

    def __init__(self, model: Model, url: SplitResult, timeout: float) -> None:
        self._model, self._url, self._key = model, url, endpoint_key()
        self._seconds, self._most_words_read = max(_CALL_SECONDS, timeout), 0
        total = self._seconds if math.isfinite(self._seconds) else None
        login = {"Authorization": f"Bearer {self._key}"} if self._key else {}
        self._session = aiohttp.ClientSession(
            headers={"Content-Type": "application/json"} | login,
            timeout=aiohttp.ClientTimeout(total=total, sock_connect=30),
            trust_env=url.hostname not in ("localhost", "127.0.0.1", "::1"),
        )

    async def close(self) -> None:
        """Close the connections."""
        await self._session.close()

    async def answer(self, request: Request, failed: Failed) -> bytes:
        """The endpoint's answer to the whole of a request. Raises Refused or ModelOutage."""
        body = await self._answer(request, failed)
        if request.words > self._most_words_read and (read := _too_few_tokens(request, body)):
            await self._check_context(request.words, read, failed)
        return body

    async def _answer(self, request: Request, failed: Failed) -> bytes:
        try:
            return await self._retried(request, failed)
        except Refused:
            # Some endpoints answer 400 to everything, as when an account has no credit.
            try:
                self._spend(request.path, await self._retried(self._trivial(request.path), failed))
            except Refused as again:
                said = f"the status {again.status} and {quote(again.body.decode(), 300)}"
                raise self._outage(f"it refuses even a trivial request, with {said}.") from None
            raise
        except ModelOutage:
            if not (self._model.probe and await self._is_up(request.path)):
                raise
        try:
            return await self._try(request)
        except _Failed:
            raise refusal(400, "The endpoint fails on this request, and answers others.") from None

    async def _retried(self, request: Request, failed: Failed) -> bytes:
        for pause in (*PAUSES, None):
            try:
                return await self._try(request)
            except _Failed as failure:
                failed(outage := self._outage(str(failure)))
                if pause is None or (failure.pause or 0) > _LONGEST_PAUSE:
                    break
                await asyncio.sleep(pause if failure.pause is None else failure.pause)
        raise outage

    async def _is_up(self, path: str) -> bool:
        with suppress(_Failed, Refused):
            self._spend(path, await self._try(self._trivial(path)))
            return True
        return False

    async def _check_context(self, words: int, read: int, failed: Failed) -> None:
        """Raise ModelOutage if the endpoint cuts a longer prompt of our own too.

        A low count alone proves little: it may leave out what was cached, or a system may have contrived it.
        """
        filler = self._chat(secrets.token_hex(4) + " one two" * words, max_tokens=1)
        with suppress(Refused):
            self._spend(CHAT, body := await self._answer(filler, failed))
            if _too_few_tokens(filler, body):
                raise self._outage(
                    f"it read only {read:,} tokens of a prompt of {words:,} words, and answered as if it had "
                    f"read it all. Raise its context length to {4 * words:,} or more: for Ollama that is "
                    "OLLAMA_CONTEXT_LENGTH, where the server starts, and for llama.cpp --ctx-size."
                )
        self._most_words_read = max(words, self._most_words_read)

    def _chat(self, prompt: str, **more: int) -> Request:
        asked = {"messages": [{"role": "user", "content": prompt}], **more}
        return forwarded(CHAT, msgspec.json.encode(asked), self._model.name or "")

    def _trivial(self, path: str) -> Request:
        if path == CHAT:
            return self._chat("Say yes.")
        return Request(path, msgspec.json.encode({"model": self._model.embedding, "input": "yes"}))

    def _spend(self, path: str, body: bytes) -> None:
        """A call of our own is not the system's cost, but it is paid for, so it counts against the cap."""
        self._model.spend(counted_tokens(read_answer(path, body) or EndpointAnswer()))

    async def _try(self, request: Request) -> bytes:
        url = self._url._replace(path=f"{self._url.path.rstrip('/')}/{request.path}").geturl()
        try:
            async with self._session.post(url, data=request.body, allow_redirects=False) as response:
                status, body = response.status, await response.read()
        except aiohttp.ClientError as error:
            raise _Failed(f"it cannot be reached: {error}.") from None
        except TimeoutError:
            raise _Failed(f"it gave no answer within {self._seconds:g} s. Raise --timeout.") from None
        if status == 200 and read_answer(request.path, body):
            return body
        said = self._without_key(body.decode(errors="replace"))
        if status in _REQUEST_FAULTS:
            raise Refused(status, said.encode())
        reason = f"it gave no answer, but the status {status} and {quote(said, 300)}."
        if status in (200, 408, 409, 429) or status >= 500:
            raise _Failed(reason, _asked_pause(response.headers.get("Retry-After", "")))
        raise _Failed(f"{reason} {_REMEDIES.get(status, 'Check --llm.')}", math.inf)

    def _outage(self, reason: str) -> ModelOutage:
        return ModelOutage(self._without_key(f"The model's endpoint, {self._url.netloc}, failed: {reason}"))

    def _without_key(self, text: str) -> str:
        # JSON may write a slash with a backslash before it.
        for form in (self._key, self._key.replace("/", "\\/")) if self._key else ():
            text = text.replace(form, "[key]")
        return text


def _too_few_tokens(request: Request, body: bytes) -> int | None:
    """The endpoint's count of a prompt's tokens, if it is well below the number of its words."""
    answer = read_answer(request.path, body)
    read = answer.usage.prompt_tokens if answer and answer.usage else None
    return read if read and read < min(0.8 * request.words, request.words - 50) else None


def _asked_pause(retry_after: str) -> float | None:
    """The header holds seconds or a date."""
    with suppress(ValueError):
        return max(0, float(retry_after))
    with suppress(ValueError):
        return max(0, parsedate_to_datetime(retry_after).timestamp() - time.time())
    return None
