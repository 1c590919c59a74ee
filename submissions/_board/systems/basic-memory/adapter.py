"""Basic Memory, through its MCP tools: a project a tenant, and a note a session."""

import asyncio
import hashlib
import itertools
import json
import os
import shutil
import sys
from datetime import datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any

import pysqlite3

# Basic Memory loads the extension sqlite-vec, which many builds of Python's own sqlite3 cannot do.
sys.modules |= {"sqlite3": pysqlite3, "sqlite3.dbapi2": pysqlite3.dbapi2}

import basic_memory.mcp.tools  # noqa: E402, F401
from basic_memory.config import init_mcp_logging  # noqa: E402
from basic_memory.index.note_content_materialization import drain_pending_materializations  # noqa: E402
from basic_memory.mcp.server import mcp  # noqa: E402
from fastmcp import Client  # noqa: E402
from fastmcp.exceptions import ToolError  # noqa: E402

Message = dict[str, Any]
STORE = Path(os.environ["MEMBOARD_HOME"]) / "store"
# Each line has a note's tenant, its permalink and the ids of its turns, as an application would keep them.
IDS = STORE / "ids.jsonl"
CONFIG = {"mode": "a note for each session; hybrid search", "min_similarity": 0}


def seconds(time: str) -> int:
    return int(datetime.fromisoformat(time).timestamp())


def turn(item: Message) -> str:
    return f"- **{item.get('role', 'user').capitalize()}:** {' '.join(item['text'].split())}"


class BasicMemory:
    def __init__(self) -> None:
        self.client: Client | None = None

    def describe(self, config: Message) -> Message:
        if CONFIG | config != CONFIG:
            raise ValueError("This system's settings are fixed. Leave out --set.")
        return {
            "name": "basic-memory",
            "version": version("basic-memory"),
            "url": "https://github.com/basicmachines-co/basic-memory",
            "licence": "AGPL-3.0-or-later",
            "description": "Run by the board, not by Basic Memory's makers. Each session is a verbatim "
            "Markdown note, as in their own benchmarks, found by its hybrid search with no similarity "
            "floor. No agent writes observations or relations.",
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
            "config": CONFIG,
            "egress": "none",
        }

    async def reset(self, namespace: str) -> None:
        await self.close()
        shutil.rmtree(STORE, ignore_errors=True)
        STORE.mkdir()
        IDS.touch()
        await self.reopen(namespace)

    async def reopen(self, namespace: str) -> None:
        kept = [json.loads(line) for line in IDS.read_text().splitlines()]
        self.notes = {(tenant, permalink): ids for tenant, permalink, ids in kept}
        self.numbers = itertools.count(len(self.notes) + 1)
        self.projects = {tenant for tenant, _ in self.notes}
        self.creating = asyncio.Lock()
        init_mcp_logging()
        self.client = await Client(mcp).__aenter__()

    async def write(self, items: list[Message]) -> Message:
        notes: dict[tuple[str, str, str], list[Message]] = {}
        for item in items:
            session = item.get("session", item["id"])
            notes.setdefault((item["tenant"], session, item["at"][:10]), []).append(item)
        reply: Message = {}
        for (tenant, _, day), turns in notes.items():
            ids = [item["id"] for item in turns]
            try:
                await self._create(tenant)
            except ToolError as error:
                reply = {"refused": reply.get("refused", []) + ids, "notice": str(error)[:200]}
                continue
            note = await self._call(
                "write_note",
                project=tenant,
                directory="chats",
                title=f"{day} chat {next(self.numbers)}",
                content="\n".join(map(turn, turns)),
                metadata={"ended": max(seconds(item["at"]) for item in turns)},
            )
            self._keep(tenant, note["permalink"], ids)
        # A tool returns before its note is in a file and embedded. Its command line waits like this too.
        await drain_pending_materializations()
        return reply

    async def delete(self, id: str, tenant: str) -> None:
        [(permalink, ids)] = [
            (permalink, ids)
            for (owner, permalink), ids in self.notes.items()
            if owner == tenant and id in ids
        ]
        if ids == [id]:
            await self._call("delete_note", project=tenant, identifier=permalink)
        else:
            note = await self._call("read_note", project=tenant, identifier=permalink)
            lines = zip(ids, note["content"].strip().split("\n"), strict=True)
            content = "\n".join(line for each, line in lines if each != id)
            await self._call(
                "write_note",
                project=tenant,
                directory="chats",
                title=note["title"],
                content=content,
                overwrite=True,
            )
        self._keep(tenant, permalink, [each for each in ids if each != id])
        await drain_pending_materializations()

    async def search(
        self, tenant: str, at: str, text: str, k: int, known_as_of: str | None = None
    ) -> Message:
        await self._create(tenant)
        known = {"ended": {"$lte": seconds(known_as_of)}} if known_as_of else None
        found = await self._call(
            "search_notes", project=tenant, query=text, page_size=k, metadata_filters=known
        )
        hits = found["results"]
        return {
            "text": [
                f"{hit['title'][:10]} {(hit.get('matched_chunk') or hit['content']).strip()}" for hit in hits
            ],
            "confidence": round(max((hit["score"] for hit in hits), default=0), 4),
        }

    async def close(self) -> None:
        if self.client:
            await self.client.close()
            self.client = None

    async def _call(self, tool: str, **arguments: Any) -> Message:
        reply = await self.client.call_tool(tool, arguments | {"output_format": "json"})
        result = reply.structured_content.get("result", reply.structured_content)
        # Some failures come as advice in prose.
        if isinstance(result, str) or result.get("error"):
            raise ToolError(str(result))
        return result

    async def _create(self, tenant: str) -> None:
        async with self.creating:
            if tenant not in self.projects:
                # The application chooses a project's folder. Its name is the tenant's, unchanged.
                folder = STORE / hashlib.sha256(tenant.encode()).hexdigest()[:16]
                made = await self._call(
                    "create_memory_project", project_name=tenant, project_path=str(folder)
                )
                if made["name"] != tenant:
                    raise ToolError(f"No project was made, because {made['name']!r} already exists.")
                self.projects.add(tenant)

    def _keep(self, tenant: str, permalink: str, ids: list[str]) -> None:
        self.notes[tenant, permalink] = ids
        with IDS.open("a") as file:
            print(json.dumps([tenant, permalink, ids]), file=file)
