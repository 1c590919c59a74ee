"""memsearch over daily Markdown logs: a Milvus Lite database a world, a folder and a collection a tenant."""

import os
import re
import shutil
from importlib.metadata import version
from pathlib import Path
from typing import Any

from memsearch import MemSearch

Message = dict[str, Any]
STORE = Path(os.environ["MEMBOARD_HOME"]) / "store"
CONFIG = {"mode": "vector and keyword search, fused (RRF)", "store": "Markdown files and Milvus Lite"}
# What stands before each item in a log: a heading and an anchor, as memsearch's plugins write them.
# The later chunks of a long entry may repeat the anchor alone.
HEADER = re.compile(r"^(?:### \d\d:\d\d\n)?<!-- session:.* turn:(.*) -->$\n?", re.MULTILINE)


def entry(item: Message) -> str:
    anchor = f"session:{item.get('session', '')} role:{item.get('role', 'user')} turn:{item['id']}"
    return f"### {item['at'][11:16]}\n<!-- {anchor} -->\n{item['text']}\n\n"


def item_of(hit: Message) -> str:
    """A long entry has several chunks, so the anchor is read from the log."""
    lines = Path(hit["source"]).read_text(encoding="utf-8").split("\n")
    return HEADER.findall("\n".join(lines[: hit["start_line"] + 1]))[-1]


class Memsearch:
    def __init__(self) -> None:
        self.memories: dict[str, MemSearch] = {}

    def describe(self, config: Message) -> Message:
        if CONFIG | config != CONFIG:
            raise ValueError("This system's settings are fixed. Leave out --set.")
        return {
            "name": "memsearch",
            "version": version("memsearch"),
            "url": "https://github.com/zilliztech/memsearch",
            "licence": "MIT",
            "description": "Run by the board, not by memsearch's makers, through its Python API. Items are "
            "appended verbatim to daily Markdown logs, and found by its default fusion of vectors and BM25. "
            "Its plugins for coding agents have an LLM summarise each turn first.",
            "capabilities": {
                "tenants": "native",
                "delete": "native",
                "as_of": "unsupported",
                "known_as_of": "unsupported",
                "abstain": "unsupported",
                "conflict": "unsupported",
                "persist": "native",
                "concurrent": "unsupported",
            },
            "cites": "item",
            "config": CONFIG,
            "egress": "none",
        }

    def reset(self, namespace: str) -> None:
        self.close()
        shutil.rmtree(STORE, ignore_errors=True)
        self.reopen(namespace)

    def reopen(self, namespace: str) -> None:
        self.logs = STORE / namespace / "memory"
        self.database = STORE / namespace / "milvus.db"

    async def memory(self, tenant: str) -> MemSearch:
        if tenant not in self.memories:
            memory = MemSearch(
                [self.logs / tenant],
                collection=f"mem_{tenant}",
                milvus_uri=str(self.database),
                embedding_model=os.environ["MEMBOARD_EMBEDDING_MODEL"],
            )
            # This creates the collection, so a name that Milvus refuses never gets a folder.
            await memory.index()
            (self.logs / tenant).mkdir(parents=True, exist_ok=True)
            self.memories[tenant] = memory
        return self.memories[tenant]

    async def write(self, items: list[Message]) -> None:
        changed: dict[Path, MemSearch] = {}
        for item in items:
            log = self.logs / item["tenant"] / f"{item['at'][:10]}.md"
            changed[log] = await self.memory(item["tenant"])
            with log.open("a", encoding="utf-8") as file:
                file.write(entry(item))
        for log, memory in changed.items():
            await memory.index_file(log)

    async def delete(self, id: str, tenant: str) -> None:
        memory = await self.memory(tenant)
        for log in (self.logs / tenant).glob("*.md"):
            text = log.read_text(encoding="utf-8")
            if header := next((header for header in HEADER.finditer(text) if header[1] == id), None):
                following = HEADER.search(text, header.end())
                start, end = header.start(), following.start() if following else len(text)
                # A chunk's id includes its line numbers. Blank lines spare later entries a new embedding.
                log.write_text(text[:start] + "\n" * text.count("\n", start, end) + text[end:], "utf-8")
                await memory.index_file(log)
                return

    async def search(self, tenant: str, at: str, text: str, k: int) -> Message:
        memory = await self.memory(tenant)
        hits = await memory.search(text, top_k=k)
        return {
            "ids": list(dict.fromkeys(item_of(hit) for hit in hits)),
            "text": [f"{Path(hit['source']).stem} {HEADER.sub('', hit['content'])}" for hit in hits],
            "confidence": round(max((hit["score"] for hit in hits), default=0), 4),
        }

    def close(self) -> None:
        while self.memories:
            self.memories.popitem()[1].close()
