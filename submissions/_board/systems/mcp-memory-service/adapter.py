"""MCP Memory Service's SQLite storage: a file a world, and a store partition a tenant."""

import json
import os
import shutil
import sys
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any

import pysqlite3

# The storage loads the extension sqlite-vec, which many builds of Python's own sqlite3 cannot do.
sys.modules["sqlite3"] = pysqlite3

from mcp_memory_service import Memory, SqliteVecMemoryStorage, generate_content_hash  # noqa: E402

Message = dict[str, Any]
STORES = Path(os.environ["MEMBOARD_HOME"]) / "stores"
# The service deletes by a hash of the text, so each line keeps an item's id and hash.
IDS = STORES / "ids.jsonl"
CONFIG = {"backend": "sqlite_vec", "mode": "semantic", "semantic_dedup": False}


def checked(result: Message) -> Message:
    if result.get("error"):
        raise RuntimeError(result["error"])
    return result


class McpMemoryService:
    def __init__(self) -> None:
        self.storage: Any = None

    def describe(self, config: Message) -> Message:
        if CONFIG | config != CONFIG:
            raise ValueError("This system's settings are fixed. Leave out --set.")
        return {
            "name": "mcp-memory-service",
            "version": version("mcp-memory-service"),
            "url": "https://github.com/doobidoo/mcp-memory-service",
            "licence": "Apache-2.0",
            "description": "Run by the board, not by its makers. Verbatim items in its SQLite storage, found "
            "by its default vector search. Near-duplicates are kept, as its makers advise for conversations, "
            "and exact ones are refused.",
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
        self.hashes = dict(json.loads(line) for line in IDS.read_text().splitlines())
        self.storage = SqliteVecMemoryStorage(str(STORES / "sqlite_vec.db"))
        await self.storage.initialize()

    async def write(self, items: list[Message]) -> Message:
        refused = {}
        for tenant in dict.fromkeys(item["tenant"] for item in items):
            memories = {item["id"]: memory_of(item) for item in items if item["tenant"] == tenant}
            results = await self.storage.store_batch(list(memories.values()), store=tenant)
            with IDS.open("a") as file:
                for (id, memory), (is_stored, why) in zip(memories.items(), results, strict=True):
                    if is_stored:
                        self.hashes[id] = memory.content_hash
                        print(json.dumps([id, memory.content_hash]), file=file)
                    elif why.startswith("Duplicate content"):
                        refused[id] = why
                    else:
                        raise RuntimeError(why)
        return {"refused": list(refused), "notice": next(iter(refused.values()))} if refused else {}

    async def delete(self, id: str, tenant: str) -> None:
        checked(await self.storage.delete_memories(content_hash=self.hashes[id], store=tenant))

    async def search(
        self, tenant: str, at: str, text: str, k: int, known_as_of: str | None = None
    ) -> Message:
        found = await self.storage.search_memories(text, limit=k, before=known_as_of, store=tenant)
        hits = checked(found)["memories"]
        return {
            "ids": [hit["item"] for hit in hits],
            "text": [
                f"{datetime.fromtimestamp(hit['created_at'], UTC).date()} {hit['content']}" for hit in hits
            ],
            "confidence": round(max((hit["similarity_score"] for hit in hits), default=0), 4),
        }

    async def close(self) -> None:
        if self.storage:
            await self.storage.close()


def memory_of(item: Message) -> Memory:
    names = {"id": "item", "session": "conversation_id", "role": "role"}
    return Memory(
        content=item["text"],
        content_hash=generate_content_hash(item["text"]),
        memory_type="note",
        metadata={theirs: item[ours] for ours, theirs in names.items() if ours in item},
        created_at=datetime.fromisoformat(item["at"]).timestamp(),
    )
