"""memboard's own embedder, as the gateway serves it: the vectors of the baseline `dense`, to any system."""

import asyncio
import base64
import os
import sqlite3
from array import array
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Literal

import msgspec

from verifier.adapters.openai_api import Fields, Request, Unforwardable, decoded
from verifier.baselines import models, vector_cache
from verifier.formats.problems import MemboardError
from verifier.store.locations import cache_folder
from verifier.store.writing import private_folder

NAME = "all-MiniLM-L6-v2"
"""What a system is told that the model is called."""

DIMENSIONS = 384


class _Asked(Fields):
    input: str | list[str | int | list[int]]
    encoding_format: Literal["float", "base64"] = "float"
    dimensions: int = DIMENSIONS


class ServedEmbedder:
    """Spreads a request's texts over the cores. Making it loads the model, which no request is timed with.

    It uses only vectors that were kept before it was made. So a run that meets its texts for the first time
    pays for each of them every time, as it would with an endpoint, and its times are true.
    """

    def __init__(self) -> None:
        models.require_extra("A system with `embedder: true`")
        from verifier.baselines.inference import embedder

        self._embedder, self._cores = embedder(), ThreadPoolExecutor(os.cpu_count())
        # The cache may be used only by the thread that opened it.
        self._thread = ThreadPoolExecutor(1)
        self._path = os.environ.get(vector_cache.VARIABLE) or str(
            private_folder(cache_folder() / "vectors") / "vectors.sqlite"
        )
        self._cache = self._thread.submit(
            vector_cache.VectorCache, self._path, models.EMBEDDER.sha256
        ).result()

    async def answer(
        self, request: Request, use_cache: bool, is_wanted: Callable[[], bool]
    ) -> tuple[bytes, bool]:
        """The answer, and whether a kept vector is in it. Raises Unforwardable, or else MemboardError.

        Once it is no longer wanted, the remaining texts are left out.
        """
        asked = decoded(request.body, _Asked)
        given = [asked.input] if isinstance(asked.input, str) else asked.input
        if len(texts := [each for each in given if isinstance(each, str)]) < len(given):
            raise Unforwardable(
                f"{NAME} takes text, not another model's tokens. In LangChain, set "
                "check_embedding_ctx_length=False."
            )
        if asked.dimensions != DIMENSIONS:
            raise Unforwardable(f"{NAME} has {DIMENSIONS} dimensions. Set the system to that number.")
        work = self._thread.submit(self._vectors, texts, use_cache, is_wanted)
        found, used_kept = await asyncio.wrap_future(work)
        data = [
            {"object": "embedding", "index": index, "embedding": _encoded(vector, asked.encoding_format)}
            for index, vector in enumerate(found)
        ]
        usage = {"prompt_tokens": 0, "total_tokens": 0}
        body = msgspec.json.encode({"object": "list", "data": data, "model": NAME, "usage": usage})
        return body, used_kept

    def _vectors(
        self, texts: list[str], use_cache: bool, is_wanted: Callable[[], bool]
    ) -> tuple[list[bytes], bool]:
        def vector(text: str, kept: bytes | None) -> bytes:
            return kept or (self._embedder.computed(text).tobytes() if is_wanted() else b"")

        try:
            kept = [self._cache.kept_earlier(text) if use_cache else None for text in texts]
            found = list(self._cores.map(vector, texts, kept))
            for text, earlier, now in zip(texts, kept, found, strict=True):
                if use_cache and now and not earlier:
                    self._cache.keep(text, now)
        except sqlite3.Error as error:
            raise MemboardError(f"Could not use {self._path}: {error}. It is a cache: delete it.") from None
        return [each for each in found if each], any(kept)

    def close(self) -> None:
        """End its threads."""
        self._thread.submit(self._cache.close)
        self._thread.shutdown()
        self._cores.shutdown()


def _encoded(vector: bytes, form: str) -> str | list[float]:
    return base64.b64encode(vector).decode() if form == "base64" else array("f", vector).tolist()
