"""The LangGraph store behind the JSON-lines protocol: a store a world, a namespace a tenant."""

import json
import os
import sys
from collections.abc import Callable, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

Message = dict[str, Any]

EMBEDDER = "Xenova/all-MiniLM-L6-v2"
NO_USAGE = {"llm_calls": 0, "tokens": 0, "cost_usd": 0}
# Libraries read these as they load, which is why they are imported inside functions.
ENVIRONMENT = {
    "LANGSMITH_TRACING": "false",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "HF_HUB_OFFLINE": "1",
    "ORT_DISABLE_TELEMETRY": "1",
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "RAYON_NUM_THREADS": "1",
    "TOKENIZERS_PARALLELISM": "false",
}
DESCRIPTION = (
    "Run by the board, not by LangGraph's makers. LangGraph's InMemoryStore with its semantic index, "
    "a namespace for each tenant; no agent or LLM decides what to store."
)
CONFIG = {
    "embedder": EMBEDDER,
    "truncation": "512 word pieces",
    "mode": "InMemoryStore with a semantic index",
    "ranking": "exact cosine",
    "tenancy": "a namespace each",
    "time": "ignored",
}


def load_embedder() -> Callable[[Sequence[str]], list[list[float]]]:
    """Return the function that the store embeds with, since it has no model of its own."""
    from fastembed import TextEmbedding
    from fastembed.common.model_description import ModelSource, PoolingType

    TextEmbedding.add_custom_model(
        EMBEDDER, PoolingType.MEAN, normalization=True, sources=ModelSource(hf=EMBEDDER), dim=384
    )
    folder = Path(os.environ["MEMBOARD_SYSTEM_HOME"]) / "embedder"
    model = TextEmbedding(EMBEDDER, threads=1, specific_model_path=str(folder))
    return lambda texts: [vector.tolist() for vector in model.embed(texts)]


def namespace(tenant: str) -> tuple[str, str]:
    """Name a tenant's namespace; in hex, because a label may not hold a dot."""
    return ("memories", f"t{tenant.encode().hex()}")


class Adapter:
    """Turns each request into a call on a store."""

    def __init__(self) -> None:
        self.embed = load_embedder()
        self.store = self._create_store()

    def _create_store(self) -> Any:
        from langgraph.store.memory import InMemoryStore

        return InMemoryStore(index={"embed": self.embed, "dims": 384, "fields": ["text"]})

    def describe(self, request: Message) -> Message:
        """Say what is measured, and refuse a setting that would not take effect."""
        for name, value in request.get("config", {}).items():
            if CONFIG.get(name) != value:
                sys.exit(f"This adapter's settings are fixed: leave out {name}={value}.")
        return {
            "name": "langgraph-store",
            "version": version("langgraph"),
            "url": "https://github.com/langchain-ai/langgraph",
            "licence": "MIT",
            "description": DESCRIPTION,
            "capabilities": {
                "tenants": "native",
                "delete": "native",
                "as_of": "unsupported",
                "abstain": "unsupported",
                "conflict": "unsupported",
            },
            "cites": "item",
            "config": CONFIG,
            "egress": "none",
        }

    def reset(self, request: Message) -> Message:
        """Replace the store with an empty one."""
        self.store = self._create_store()
        return {}

    def write(self, request: Message) -> Message:
        """Put the items one by one, as an agent does."""
        for item in request["items"]:
            self.store.put(namespace(item["tenant"]), item["id"], {"text": item["text"]})
        return {}

    def delete(self, request: Message) -> Message:
        """Delete one of the tenant's items."""
        self.store.delete(namespace(request["tenant"]), request["id"])
        return {}

    def search(self, request: Message) -> Message:
        """Return the tenant's nearest items, in the store's order."""
        hits = self.store.search(namespace(request["tenant"]), query=request["text"], limit=request["k"])
        return {"ids": [hit.key for hit in hits]}


def serve() -> None:
    """Answer each JSON line on stdin with one on stdout, until input ends."""
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(2, 1)  # Whatever a library prints, from Python or native code, goes to stderr.
    os.environ.update(ENVIRONMENT)
    adapter = Adapter()
    for line in sys.stdin.buffer:
        request = json.loads(line)
        operation = getattr(adapter, request["op"])
        print(json.dumps({**operation(request), "usage": NO_USAGE}), file=replies, flush=True)


if __name__ == "__main__":
    serve()
