"""Hindsight with no language model: a database a world, a bank a tenant, a document an item."""

import os
import sys
from contextlib import ExitStack
from datetime import datetime
from importlib.metadata import version
from typing import Any

import postgres

Message = dict[str, Any]
RERANKER_FOLDER = f"{os.environ['MEMBOARD_SYSTEM_HOME']}/reranker"
# Each is a variable HINDSIGHT_API_NAME. These say how it is run, and not what it looks for.
SET_UP = {
    "reranker_provider": "onnx",
    "reranker_onnx_tokenizer_name_or_path": RERANKER_FOLDER,
    # One pair at a time needs no padding, and in 8 bits its score does not depend on other pairs.
    "reranker_onnx_batch_size": 1,
    "reranker_onnx_cpu_mem_arena": True,
    # A time limit would make the ranking depend on the machine.
    "reranker_local_timeout": 0,
    # This cache would outlive a world's database, and the next world may have a bank of the same name.
    "bank_info_cache_ttl_seconds": 0,
    "db_pool_min_size": 1,
    # Needed only behind a connection pooler.
    "db_session_setup_on_acquire": False,
}
# The makers' template "plain-retrieval", less its line that turns the reranker off.
RAW_CHUNKS = {
    "llm_provider": "none",
    "retain_extraction_mode": "chunks",
    "enable_observations": False,
    "enable_temporal_retrieval": False,
    "enable_graph_retrieval": False,
}
DEFAULTS = {"reranker_bits": 8, "semantic_min_similarity": 0}
# Recall takes a token budget, not a count. This much holds several full chunks for each id asked.
TOKENS_PER_ID = 4096
# Autovacuum's own thresholds. Hindsight picks a long query's keywords from the statistics.
ANALYSE_AFTER, ANALYSE_SHARE = 50, 0.1


class Hindsight:
    def __init__(self) -> None:
        self.resources = ExitStack()
        self.is_new = self.resources.enter_context(postgres.server())
        self.engine: Any = None

    def describe(self, config: Message) -> Message:
        chosen = {name: config.get(name, default) for name, default in DEFAULTS.items()}
        fixed = {"reranker_model": "cross-encoder/ms-marco-MiniLM-L6-v2"} | RAW_CHUNKS | postgres.versions()
        settings = chosen | fixed
        bits = chosen.pop("reranker_bits")
        if settings | config != settings or bits not in (8, 32):
            raise ValueError("The settings are reranker_bits, which is 8 or 32, and semantic_min_similarity.")
        variables = (
            SET_UP | RAW_CHUNKS | chosen | {"reranker_onnx_model_path": f"{RERANKER_FOLDER}/{bits}.onnx"}
        )
        os.environ.update({f"HINDSIGHT_API_{name.upper()}": str(value) for name, value in variables.items()})
        return {
            "name": "hindsight-no-llm",
            "version": version("hindsight-api-slim"),
            "url": "https://hindsight.vectorize.io",
            "licence": "MIT",
            "description": "Run by the board, not by Hindsight's makers, on their recipe for raw chunks: "
            f"vector and keyword search, fused, then this version's default cross-encoder in {bits} bits "
            "and its recency boost. This is not its default mode, in which a language model extracts facts.",
            "capabilities": {
                "tenants": "native",
                "delete": "native",
                "as_of": "unsupported",
                "known_as_of": "adapter",
                "abstain": "unsupported",
                "conflict": "unsupported",
                "persist": "native",
                "concurrent": "native",
            },
            "cites": "item",
            "config": settings,
            "egress": "none",
        }

    async def reset(self, namespace: str) -> None:
        """Start a new database, so that not even planner statistics cross between worlds."""
        if self.is_new:
            await self._open(postgres.new_database("blank"), migrate=True)
            self.is_new = False
        if self.engine:
            await self.engine.close()
        await self._open(postgres.new_database("world", template="blank"))

    async def reopen(self, namespace: str) -> None:
        await self._open("postgresql:///world")

    async def write(self, items: list[Message]) -> None:
        batches: dict[str, list[Message]] = {}
        for item in items:
            batches.setdefault(item["tenant"], []).append(
                {
                    "content": item["text"],
                    "document_id": item["id"],
                    "event_date": datetime.fromisoformat(item["at"]),
                    "metadata": {name: item[name] for name in ("session", "role") if name in item},
                    "tags": [item["at"]],
                }
            )
        for tenant, batch in batches.items():
            await self.engine.retain_batch_async(tenant, batch, request_context=self.caller)
        self.written += len(items)
        if self.written - self.analysed > ANALYSE_AFTER + ANALYSE_SHARE * self.analysed:
            postgres.sql("ANALYZE memory_units, memory_links, documents, chunks", database="world")
            self.analysed = self.written

    async def delete(self, id: str, tenant: str) -> None:
        await self.engine.delete_document(id, tenant, request_context=self.caller)

    async def search(
        self, tenant: str, at: str, text: str, k: int, known_as_of: str | None = None
    ) -> Message:
        from hindsight_api.extensions import OperationValidationError

        try:
            hits = await self._recall(tenant, at, text, k, known_as_of)
        except OperationValidationError as error:
            # A tenant has no bank until its first write.
            if error.status_code != 404:
                raise
            hits = []
        return {
            "ids": list(dict.fromkeys(hit.document_id for hit in hits))[:k],
            "text": [f"{hit.mentioned_at[:10]} {hit.text}" for hit in hits[:k]],
            "confidence": round(max((hit.scores.final for hit in hits), default=0), 6),
        }

    async def close(self) -> None:
        with self.resources:
            if self.engine:
                await self.engine.close()

    async def _recall(self, tenant: str, at: str, text: str, k: int, known_as_of: str | None) -> list[Any]:
        from hindsight_api.engine.memory_engine import Budget

        only: Message = {}
        if known_as_of:
            # Recall filters on tags, not on an item's date. So each time is a tag, and a bound is a list.
            tags = await self.engine.list_tags(tenant, limit=sys.maxsize, request_context=self.caller)
            bound = datetime.fromisoformat(known_as_of)
            known = [item["tag"] for item in tags["items"] if datetime.fromisoformat(item["tag"]) <= bound]
            if not known:
                return []
            only = {"tags": known, "tags_match": "any_strict"}
        found = await self.engine.recall_async(
            tenant,
            text,
            budget=Budget.MID,
            max_tokens=TOKENS_PER_ID * k,
            question_date=datetime.fromisoformat(at),
            request_context=self.caller,
            **only,
        )
        return found.results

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
        # No worker process runs, so background tasks are done at once.
        self.engine = MemoryEngine(url, task_backend=SyncTaskBackend(), run_migrations=migrate, **self.models)
        await self.engine.initialize()
        self.written = self.analysed = 0
