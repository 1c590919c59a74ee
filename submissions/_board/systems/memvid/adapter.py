"""Memvid with external embeddings: one .mv2 file a world, with its access control between tenants."""

import os
from importlib.metadata import version
from pathlib import Path
from typing import Any

import memvid_sdk
from memvid_sdk.embeddings import OpenAIEmbeddings

Message = dict[str, Any]
FILE = Path(os.environ["MEMBOARD_HOME"]) / "memory.mv2"
URI = "mv2://items/"
SNIPPET_CHARACTERS = 10_000
CONFIG = {"mode": "vector search, external embeddings", "store": "one .mv2 file"}


def document(item: Message) -> Message:
    access = {"acl_tenant_id": item["tenant"], "acl_visibility": "public", "acl_policy_version": "v1"}
    return {
        # `put_many` takes no time stamp, and a hit comes back with its title.
        "title": item["at"][:10],
        "label": item.get("role", "user"),
        "text": item["text"],
        "uri": URI + item["id"],
        "metadata": access | ({"session": item["session"]} if "session" in item else {}),
    }


def passage(hit: Message) -> str:
    """Memvid appends a frame's fields to its text, starting with these two."""
    text, _, _ = hit["snippet"].partition(f" title: {hit['title']} uri: {hit['uri']}")
    return f"{hit['title']} {text}"


class Memvid:
    def __init__(self) -> None:
        # With the key in its environment, Memvid starts its own client too, which MEMVID_OFFLINE forbids.
        key = os.environ.pop("OPENAI_API_KEY")
        self.embedder = OpenAIEmbeddings(api_key=key, model=os.environ["MEMBOARD_EMBEDDING_MODEL"])
        self.handle: memvid_sdk.Memvid | None = None

    def describe(self, config: Message) -> Message:
        if CONFIG | config != CONFIG:
            raise ValueError("This system's settings are fixed. Leave out --set.")
        return {
            "name": "memvid",
            "version": version("memvid-sdk"),
            "url": "https://github.com/memvid/memvid",
            "licence": "Apache-2.0",
            "description": "Run by the board, not by Memvid's makers, with their recipe for external "
            "embeddings: items are stored verbatim by put_many, and found by vector. Without embeddings, "
            "which is its default, Memvid searches by keyword.",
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
        FILE.unlink(missing_ok=True)
        self.handle = memvid_sdk.create(str(FILE), enable_vec=True)

    def reopen(self, namespace: str) -> None:
        self.memory()

    def memory(self) -> memvid_sdk.Memvid:
        if self.handle is None:
            self.handle = memvid_sdk.use("basic", str(FILE), enable_vec=True)
        return self.handle

    def write(self, items: list[Message]) -> None:
        vectors = self.embedder.embed_documents([item["text"] for item in items])
        self.memory().put_many([document(item) for item in items], embeddings=vectors)
        # A handle that has been searched does not find the vectors that are added afterwards.
        self.close()

    def delete(self, id: str, tenant: str) -> None:
        # The numbers that `put_many` returns are not the frames' ids.
        memory = self.memory()
        memory.remove(memory.frame(URI + id)["id"])
        memory.commit()

    def search(self, tenant: str, at: str, text: str, k: int) -> Message:
        hits = self.memory().find(
            text,
            k=k,
            snippet_chars=SNIPPET_CHARACTERS,
            embedder=self.embedder,
            acl_context={"tenant_id": tenant},
            acl_enforcement_mode="enforce",
        )["hits"]
        return {
            "ids": [hit["uri"].removeprefix(URI) for hit in hits],
            "text": [passage(hit) for hit in hits],
            # A score is one less the distance between unit vectors, so -1 is the lowest.
            "confidence": round(max((hit["score"] for hit in hits), default=-1), 4),
        }

    def close(self) -> None:
        if self.handle is not None:
            self.handle.close()
            self.handle = None
