"""Hindsight in its default mode: a database a world, a bank a tenant, a document a session."""

import json
import os
from contextlib import ExitStack
from datetime import datetime
from importlib.metadata import version
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

import postgres

Message = dict[str, Any]
RERANKER_FOLDER = f"{os.environ['MEMBOARD_SYSTEM_HOME']}/reranker"
# Hindsight deletes whole documents, so the adapter keeps each one's turns, to retain the rest again.
TRANSCRIPTS = Path(os.environ["MEMBOARD_HOME"]) / "transcripts.json"
# Each is a variable HINDSIGHT_API_NAME. These say how it is run, and not what it looks for.
SET_UP = {
    "reranker_provider": "onnx",
    "reranker_onnx_model_path": f"{RERANKER_FOLDER}/32.onnx",
    "reranker_onnx_tokenizer_name_or_path": RERANKER_FOLDER,
    # One pair at a time needs no padding.
    "reranker_onnx_batch_size": 1,
    "reranker_onnx_cpu_mem_arena": True,
    # A time limit would make the ranking depend on the machine.
    "reranker_local_timeout": 0,
    # This cache would outlive a world's database, and the next world may have a bank of the same name.
    "bank_info_cache_ttl_seconds": 0,
    "db_pool_min_size": 1,
    # Needed only behind a connection pooler.
    "db_session_setup_on_acquire": False,
    # The gateway watches the endpoint, and would count a trial call at each start.
    "skip_llm_verification": True,
    # The manifests are in English, and detecting a language is slow.
    "query_analyzer_languages": "en",
}
DEFAULTS = {
    # The makers' advice for local models, in place of 64,000 tokens, 120 s and 32 calls at once.
    "retain_max_completion_tokens": 16000,
    "llm_timeout": 300,
    "llm_max_concurrent": 2,
    "semantic_min_similarity": 0,
}
# Autovacuum's own thresholds. Hindsight picks a long query's keywords from the statistics.
ANALYSE_AFTER, ANALYSE_SHARE = 50, 0.1


class Hindsight:
    def __init__(self) -> None:
        self.resources = ExitStack()
        self.is_new = self.resources.enter_context(postgres.server())
        self.engine: Any = None

    def describe(self, config: Message) -> Message:
        chosen = {name: config.get(name, default) for name, default in DEFAULTS.items()}
        settings = chosen | {"reranker_model": "cross-encoder/ms-marco-MiniLM-L6-v2"} | postgres.versions()
        if settings | config != settings:
            raise ValueError(f"The settings are {', '.join(DEFAULTS)}.")
        for name, value in (SET_UP | chosen).items():
            os.environ[f"HINDSIGHT_API_{name.upper()}"] = str(value)
        return {
            "name": "hindsight",
            "version": version("hindsight-api-slim"),
            "url": "https://hindsight.vectorize.io",
            "licence": "MIT",
            "description": "The default mode: a language model extracts facts and consolidates them, and "
            "recall reranks what four searches find. The adapter is the board's, not that of its makers.",
            "capabilities": {
                "tenants": "native",
                "delete": "adapter",
                "as_of": "unsupported",
                "known_as_of": "adapter",
                "abstain": "unsupported",
                "conflict": "unsupported",
                "persist": "native",
                "concurrent": "native",
            },
            "text_only": True,
            "config": settings,
        }

    async def reset(self, namespace: str) -> None:
        """Start a new database, so that not even planner statistics cross between worlds."""
        if self.is_new:
            await self._open(postgres.new_database("blank"), migrate=True)
            self.is_new = False
        if self.engine:
            await self.engine.close()
        await self._open(postgres.new_database("world", template="blank"))
        self.documents: dict[str, dict[str, list[Message]]] = {}
        self._save()

    async def reopen(self, namespace: str) -> None:
        await self._open("postgresql:///world")
        self.documents = json.loads(TRANSCRIPTS.read_bytes())

    async def write(self, items: list[Message]) -> None:
        for tenant, group in groupby(items, itemgetter("tenant")):
            turns = list(group)
            await self._retain(tenant, turns[0]["id"], turns)
            self.documents.setdefault(tenant, {})[turns[0]["id"]] = turns
            self._save()
        self.written += len(items)
        if self.written - self.analysed > ANALYSE_AFTER + ANALYSE_SHARE * self.analysed:
            postgres.sql("ANALYZE memory_units, memory_links, documents, chunks", database="world")
            self.analysed = self.written

    async def delete(self, id: str, tenant: str) -> None:
        """Replace the document that holds the item with one that lacks it."""
        for name, turns in self.documents.get(tenant, {}).items():
            if any(turn["id"] == id for turn in turns):
                turns[:] = [turn for turn in turns if turn["id"] != id]
                await self.engine.delete_document(name, tenant, request_context=self.caller)
                if turns:
                    await self._retain(tenant, name, turns)
        self._save()

    async def search(
        self, tenant: str, at: str, text: str, k: int, known_as_of: str | None = None
    ) -> Message:
        from hindsight_api.engine.memory_engine import Budget

        # Recall filters on tags, not on dates. So each time is a tag, and a bound is a list of them.
        times = sorted({turns[-1]["at"] for turns in self.documents.get(tenant, {}).values() if turns})
        if known_as_of:
            times = [t for t in times if datetime.fromisoformat(t) <= datetime.fromisoformat(known_as_of)]
        if not times:
            return {"text": [], "confidence": 0}
        found = await self.engine.recall_async(
            tenant,
            text,
            budget=Budget.MID,
            # As the HTTP API passes it, which leaves the choice to the bank's settings.
            prefer_observations=None,
            question_date=datetime.fromisoformat(at),
            request_context=self.caller,
            **({"tags": times, "tags_match": "any_strict"} if known_as_of else {}),
        )
        return {
            "text": [f"{(hit.mentioned_at or '')[:10]} {hit.text}".lstrip() for hit in found.results],
            "confidence": round(max((hit.scores.final for hit in found.results), default=0), 6),
        }

    async def close(self) -> None:
        with self.resources:
            if self.engine:
                await self.engine.close()

    async def _retain(self, tenant: str, name: str, turns: list[Message]) -> None:
        document = {
            "content": "\n".join(f"{t.get('role', 'user')} ({t['at']}): {t['text']}" for t in turns),
            "document_id": name,
            "context": "a conversation between the user and the assistant",
            "event_date": datetime.fromisoformat(turns[0]["at"]),
            "tags": [turns[-1]["at"]],
            # Consolidate across the tags, as a bank without any does.
            "observation_scopes": "shared",
        }
        await self.engine.retain_batch_async(tenant, [document], request_context=self.caller)

    def _save(self) -> None:
        TRANSCRIPTS.write_text(json.dumps(self.documents), encoding="utf-8")

    async def _open(self, url: str, *, migrate: bool = False) -> None:
        """Hindsight reads its settings as it is imported, so that waits for `describe`."""
        from hindsight_api.engine.cross_encoder import create_cross_encoder_from_env
        from hindsight_api.engine.embeddings import create_embeddings_from_env
        from hindsight_api.engine.memory_engine import MemoryEngine
        from hindsight_api.engine.task_backend import SyncTaskBackend
        from hindsight_api.models import RequestContext

        if self.engine is None:
            self.caller = RequestContext()
            self.models = {
                "embeddings": create_embeddings_from_env(),
                "cross_encoder": create_cross_encoder_from_env(),
            }
        # No worker process runs, so consolidation is done before a write returns.
        self.engine = MemoryEngine(url, task_backend=SyncTaskBackend(), run_migrations=migrate, **self.models)
        await self.engine.initialize()
        self.written = self.analysed = 0
