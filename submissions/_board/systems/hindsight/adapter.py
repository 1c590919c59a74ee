"""Hindsight behind memboard's JSON-lines protocol. README.md says what is whose."""

# Hindsight leaves some of its methods unannotated.
# mypy: allow-untyped-calls

import asyncio
import json
import os
import sys
from datetime import datetime
from importlib.metadata import version
from typing import Any

import postgres
from prepare import EMBEDDER, embedder_folder

# Libraries read these as they load.
os.environ.update(
    HF_HUB_DISABLE_TELEMETRY="1",
    HF_HUB_OFFLINE="1",
    LITELLM_LOCAL_MODEL_COST_MAP="True",
    ORT_DISABLE_TELEMETRY="1",
    OMP_NUM_THREADS="1",
    OPENBLAS_NUM_THREADS="1",
    TOKENIZERS_PARALLELISM="false",
    TRANSFORMERS_VERBOSITY="error",
    TZ="UTC",
    HINDSIGHT_API_LLM_PROVIDER="none",
    HINDSIGHT_API_RERANKER_PROVIDER="rrf",
    # Without an LLM there are no entities to link, and without a reranker nothing weeds out
    # the mere neighbours that this arm then adds.
    HINDSIGHT_API_ENABLE_GRAPH_RETRIEVAL="false",
    HINDSIGHT_API_QUERY_ANALYZER_LANGUAGES="en",
    HINDSIGHT_API_EMBEDDINGS_PROVIDER="onnx",
    HINDSIGHT_API_EMBEDDINGS_ONNX_MODEL_ID=EMBEDDER,
    HINDSIGHT_API_EMBEDDINGS_ONNX_MODEL_PATH=str(embedder_folder() / "onnx" / "model.onnx"),
    HINDSIGHT_API_EMBEDDINGS_ONNX_TOKENIZER_NAME_OR_PATH=str(embedder_folder()),
    # The default prefixes belong to E5 models.
    HINDSIGHT_API_EMBEDDINGS_ONNX_QUERY_PREFIX="",
    HINDSIGHT_API_EMBEDDINGS_ONNX_PASSAGE_PREFIX="",
    HINDSIGHT_API_EMBEDDINGS_ONNX_BATCH_SIZE="1",
    HINDSIGHT_API_EMBEDDINGS_ONNX_CPU_MEM_ARENA="true",
    HINDSIGHT_API_DB_POOL_MIN_SIZE="1",
    # Needed only behind a connection pooler.
    HINDSIGHT_API_DB_SESSION_SETUP_ON_ACQUIRE="false",
)

from hindsight_api.config import HindsightConfig
from hindsight_api.engine.embeddings import create_embeddings_from_env
from hindsight_api.engine.memory_engine import Budget, MemoryEngine
from hindsight_api.engine.task_backend import SyncTaskBackend
from hindsight_api.models import RequestContext

Message = dict[str, Any]
NO_USAGE = {"llm_calls": 0, "tokens": 0, "cost_usd": 0}
# Recall takes a token budget, not a count. This much holds several full chunks for each id asked.
TOKENS_PER_ID = 4096
# Autovacuum's own threshold. Hindsight picks a long query's keywords from these statistics.
ANALYSE_AFTER = 50


class Adapter:
    """One method for each operation of the protocol."""

    def __init__(self) -> None:
        self.embeddings = create_embeddings_from_env()
        self.context = RequestContext()
        self.worlds = 0
        self.banks: dict[str, str] = {}
        self.unanalysed = 0
        self.engine = self._engine(postgres.new_database("blank"), migrate=True)

    async def describe(self, request: Message) -> Message:
        """Name the system and its settings, which are fixed."""
        if request.get("config"):
            sys.exit("This system takes no --set: copy its folder to try another configuration.")
        config = HindsightConfig.from_env()
        return {
            "name": "hindsight-no-llm-no-rerank",
            "version": version("hindsight-api-slim"),
            "url": "https://hindsight.vectorize.io",
            "licence": "MIT",
            "description": (
                "Run by the board, not by Hindsight's makers, with no LLM (raw chunks; no facts, "
                "entities or observations) and with its cross-encoder and graph arm off. Its "
                "default mode, which has all three, is unmeasured."
            ),
            "capabilities": {
                "tenants": "native",
                "delete": "native",
                "as_of": "unsupported",
                "abstain": "unsupported",
                "conflict": "unsupported",
            },
            "cites": "item",
            "egress": "none",
            "config": {
                "embedder": EMBEDDER,
                "llm_provider": config.llm_provider,
                "mode": config.retain_extraction_mode,
                "chunk_chars": config.retain_chunk_size,
                "reranker": config.reranker_provider,
                "text_search": config.enable_text_search,
                "temporal_retrieval": config.enable_temporal_retrieval,
                "graph_retrieval": config.enable_graph_retrieval,
                "recency_decay": config.recency_decay_function,
                "query_languages": ",".join(config.query_analyzer_languages or ["any"]),
                "recall_budget": Budget.MID.value,
                **postgres.versions(),
            },
        }

    async def reset(self, request: Message) -> Message:
        """Start a new database, so that not even planner statistics cross between worlds."""
        await self.engine.close()
        self.worlds += 1
        self.banks.clear()
        self.unanalysed = 0
        self.engine = self._engine(postgres.new_database("world", template="blank"), migrate=False)
        await self.engine.initialize()
        return {}

    async def write(self, request: Message) -> Message:
        """Retain each item as one document in its tenant's bank."""
        batches: dict[str, list[Any]] = {}
        for item in request["items"]:
            at = datetime.fromisoformat(item["at"])
            content = {"content": item["text"], "document_id": item["id"], "event_date": at}
            batches.setdefault(item["tenant"], []).append(content)
        for tenant, contents in batches.items():
            # Hindsight caches by bank name, so no name is used in two worlds.
            bank = self.banks.setdefault(tenant, f"world-{self.worlds}-bank-{len(self.banks)}")
            await self.engine.retain_batch_async(bank, contents, request_context=self.context)
        self.unanalysed += len(request["items"])
        if self.unanalysed >= ANALYSE_AFTER:
            postgres.sql("ANALYZE memory_units, memory_links, documents, chunks", database="world")
            self.unanalysed = 0
        return {"usage": NO_USAGE}

    async def delete(self, request: Message) -> Message:
        """Delete the item's document."""
        if bank := self.banks.get(request["tenant"]):
            await self.engine.delete_document(request["id"], bank, request_context=self.context)
        return {}

    async def search(self, request: Message) -> Message:
        """Return the documents recalled, each at the place of its best chunk."""
        if request["tenant"] not in self.banks:
            return {"ids": [], "usage": NO_USAGE}
        recalled = await self.engine.recall_async(
            self.banks[request["tenant"]],
            request["text"],
            budget=Budget.MID,
            max_tokens=TOKENS_PER_ID * request["k"],
            question_date=datetime.fromisoformat(request["at"]),
            request_context=self.context,
        )
        ids = list(dict.fromkeys(fact.document_id for fact in recalled.results))
        return {"ids": ids[: request["k"]], "usage": NO_USAGE}

    def _engine(self, url: str, *, migrate: bool) -> MemoryEngine:
        # No worker process runs, so background tasks are done at once.
        tasks = SyncTaskBackend()
        return MemoryEngine(url, embeddings=self.embeddings, task_backend=tasks, run_migrations=migrate)


async def serve() -> None:
    """Answer each line of input."""
    # Replies get a private copy of stdout, and whatever else is printed goes to stderr.
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    adapter = Adapter()
    await adapter.engine.initialize()
    try:
        for line in sys.stdin.buffer:
            request = json.loads(line)
            reply = await getattr(adapter, request["op"])(request)
            print(json.dumps(reply), file=replies, flush=True)
    finally:
        await adapter.engine.close()


if __name__ == "__main__":
    with postgres.server():
        asyncio.run(serve())
