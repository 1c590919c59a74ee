"""MemMachine, through the functions behind its REST API: a set of stores a world, and a project a tenant."""

import json
import os
import shutil
from importlib.metadata import version
from pathlib import Path
from typing import Any

import memmachine_server
from memmachine_common.api.spec import AddMemoriesSpec, DeleteEpisodicMemorySpec, SearchMemoriesSpec
from memmachine_server.common.configuration import Configuration
from memmachine_server.server.api_v2.router import add_memories, delete_episodic_memory, search_memories
from pydantic import ValidationError

Message = dict[str, Any]
DIMENSIONS = 384
STORES = Path(os.environ["MEMBOARD_HOME"]) / "stores"
# MemMachine makes its own ids. Each line has an item's and its episode's, as an application would keep them.
IDS = STORES / "ids.jsonl"
CONFIG = {
    "backend": "event",
    "vector_store": "sqlite_vector_store",
    "reranker": "rrf-hybrid of bm25 and identity",
    "short_term_memory": False,
    "semantic_memory": False,
}


def configuration() -> Message:
    """What `memmachine-configure` writes by default, less the parts that need a language model."""
    embedder = {
        "model": os.environ["MEMBOARD_EMBEDDING_MODEL"],
        "base_url": os.environ["OPENAI_BASE_URL"],
        "api_key": "$OPENAI_API_KEY",
        "dimensions": DIMENSIONS,
    }
    vectors = {"path": str(STORES / "vectors.db"), "index_directory": str(STORES / "indexes")}
    return {
        "logging": {"level": "error", "path": str(STORES / "memmachine.log")},
        "episode_store": {"database": "sqlite"},
        "session_manager": {"database": "sqlite"},
        "semantic_memory": {"enabled": False},
        "episodic_memory": {
            "short_term_memory_enabled": False,
            "long_term_memory": {
                "backend": "event",
                "embedder": "served",
                "reranker": "fused",
                "vector_store": "vectors",
                "segment_store": "sqlite",
            },
        },
        "resources": {
            "databases": {
                "sqlite": {"provider": "sqlite", "config": {"path": str(STORES / "memmachine.db")}},
                "vectors": {"provider": "sqlite_vector_store", "config": vectors},
            },
            "embedders": {"served": {"provider": "openai", "config": embedder}},
            "rerankers": {
                "bm25": {"provider": "bm25"},
                "identity": {"provider": "identity"},
                "fused": {"provider": "rrf-hybrid", "config": {"reranker_ids": ["bm25", "identity"]}},
            },
        },
    }


class MemMachine:
    def __init__(self) -> None:
        self.machine: Any = None

    def describe(self, config: Message) -> Message:
        if CONFIG | config != CONFIG:
            raise ValueError("This system's settings are fixed. Leave out --set.")
        return {
            "name": "memmachine",
            "version": version("memmachine-server"),
            "url": "https://github.com/MemMachine/MemMachine",
            "licence": "Apache-2.0",
            "description": "Run by the board, not by MemMachine's makers. Long-term episodic memory on "
            "SQLite: vector candidates, reranked by a fusion with BM25. Short-term and semantic memory, "
            "which need a language model, are off.",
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
            "config": CONFIG,
            "egress": "none",
        }

    async def reset(self, namespace: str) -> None:
        await self.close()
        shutil.rmtree(STORES, ignore_errors=True)
        STORES.mkdir()
        IDS.touch()
        await self.reopen(namespace)

    async def reopen(self, namespace: str) -> None:
        self.episodes = dict(json.loads(line) for line in IDS.read_text().splitlines())
        self.machine = memmachine_server.MemMachine(Configuration(**configuration()))
        await self.machine.start()

    async def write(self, items: list[Message]) -> Message:
        refused = {}
        for tenant in dict.fromkeys(item["tenant"] for item in items):
            owned = [item for item in items if item["tenant"] == tenant]
            try:
                request = AddMemoriesSpec(project_id=tenant, messages=[message_of(item) for item in owned])
            except ValidationError as error:
                refused |= {item["id"]: error.errors()[0]["msg"] for item in owned}
                continue
            added = await add_memories(request, self.machine)
            pairs = [(item["id"], str(new.uid)) for item, new in zip(owned, added.results, strict=True)]
            self.episodes.update(pairs)
            with IDS.open("a") as file:
                file.writelines(f"{json.dumps(pair)}\n" for pair in pairs)
        return {"refused": list(refused), "notice": next(iter(refused.values()))} if refused else {}

    async def delete(self, id: str, tenant: str) -> None:
        request = DeleteEpisodicMemorySpec(project_id=tenant, episodic_id=self.episodes[id])
        await delete_episodic_memory(request, self.machine)

    async def search(
        self, tenant: str, at: str, text: str, k: int, known_as_of: str | None = None
    ) -> Message:
        known = f"created_at <= date('{known_as_of}')" if known_as_of else ""
        try:
            request = SearchMemoriesSpec(project_id=tenant, query=text, top_k=k, filter=known)
        except ValidationError as error:
            return {"error": error.errors()[0]["msg"]}
        found = await search_memories(request, self.machine)
        hits = found.content.episodic_memory.long_term_memory.episodes
        return {
            "ids": [hit.metadata["item"] for hit in hits],
            "text": [f"{hit.created_at.date()} {hit.content}" for hit in hits],
            "confidence": round(max((hit.score for hit in hits), default=0), 6),
        }

    async def close(self) -> None:
        if self.machine:
            await self.machine.stop()


def message_of(item: Message) -> Message:
    role = item.get("role", "user")
    return {
        "content": item["text"],
        "producer": role,
        "role": role,
        "timestamp": item["at"],
        "metadata": {"item": item["id"]} | ({"session_id": item["session"]} if "session" in item else {}),
    }
