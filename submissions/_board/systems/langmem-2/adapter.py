"""LangMem's memory manager with its defaults, on SQLite: a file a world, a namespace a tenant."""

import os
import shutil
from importlib.metadata import version
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

# The store loads the extension sqlite-vec, which many builds of Python's own sqlite3 cannot do.
import pysqlite3
from langchain_openai import ChatOpenAI, OpenAIEmbeddings
from langgraph.store.base import PutOp
from langgraph.store.sqlite import SqliteStore
from langmem import create_memory_store_manager

Message = dict[str, Any]
DIMENSIONS = 384
STORES = Path(os.environ["MEMBOARD_HOME"]) / "stores"
CONFIG = {"mode": "default (create_memory_store_manager)", "store": "SqliteStore"}
# The store dates a memory by the clock. This namespace holds, by key, the day of the session that wrote it.
DAYS = ("days",)


def user(tenant: str) -> Message:
    return {"configurable": {"langgraph_user_id": tenant}}


class LangMem:
    def __init__(self) -> None:
        embedding = os.environ["MEMBOARD_EMBEDDING_MODEL"]
        self.embedder = OpenAIEmbeddings(model=embedding, check_embedding_ctx_length=False)
        self.model = ChatOpenAI(model=os.environ["MEMBOARD_LLM_MODEL"], use_responses_api=False)
        self.store: SqliteStore | None = None

    def describe(self, config: Message) -> Message:
        if CONFIG | config != CONFIG:
            raise ValueError("This system's settings are fixed. Leave out --set.")
        return {
            "name": "langmem",
            "version": version("langmem"),
            "url": "https://github.com/langchain-ai/langmem",
            "licence": "MIT",
            "description": "The memory manager with its defaults: after each session a language model adds "
            "memories and rewrites related ones. The adapter is the board's, not that of LangMem's makers.",
            "capabilities": {
                "tenants": "native",
                "delete": "unsupported",
                "as_of": "unsupported",
                "known_as_of": "unsupported",
                "abstain": "unsupported",
                "conflict": "unsupported",
                "persist": "native",
                "concurrent": "native",
            },
            "text_only": True,
            "config": CONFIG,
        }

    def reset(self, namespace: str) -> None:
        self.close()
        shutil.rmtree(STORES, ignore_errors=True)
        STORES.mkdir()
        self.reopen(namespace)

    def reopen(self, namespace: str) -> None:
        # As `SqliteStore.from_conn_string` connects.
        connection = pysqlite3.connect(
            STORES / f"{namespace}.db", check_same_thread=False, isolation_level=None
        )
        self.store = SqliteStore(connection, index={"embed": self.embedder, "dims": DIMENSIONS})
        self.store.setup()
        self.manager = create_memory_store_manager(self.model, store=self.store)

    def write(self, items: list[Message]) -> None:
        for tenant, group in groupby(items, itemgetter("tenant")):
            turns = list(group)
            day = turns[-1]["at"][:10]
            # The manager takes no timestamp, so the model is told the date in a message.
            messages = [{"role": "system", "content": f"This conversation took place on {day}."}]
            messages += [{"role": turn.get("role", "user"), "content": turn["text"]} for turn in turns]
            written = self.manager.invoke({"messages": messages}, config=user(tenant))
            self.store.batch([PutOp(DAYS, each["key"], {"day": day}, index=False) for each in written])

    def search(self, tenant: str, at: str, text: str, k: int) -> Message:
        hits = self.manager.search(query=text, limit=k, config=user(tenant))
        return {
            "text": [f"{self.store.get(DAYS, hit.key).value['day']} {hit.value.content}" for hit in hits],
            "confidence": round(max((hit.score for hit in hits), default=0), 4),
        }

    def close(self) -> None:
        if self.store:
            self.store.conn.close()
