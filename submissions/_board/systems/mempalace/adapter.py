"""MemPalace behind the JSON-lines protocol: a palace a world, a wing a tenant, a drawer an item."""

import json
import os
import shutil
import sys
import tempfile
from contextlib import closing
from datetime import datetime, timedelta
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

Message = dict[str, Any]

EMBEDDER = "Xenova/all-MiniLM-L6-v2"
NO_USAGE = {"llm_calls": 0, "tokens": 0, "cost_usd": 0}
# Libraries read these as they load, which is why they are imported inside functions.
ENVIRONMENT = {
    "ANONYMIZED_TELEMETRY": "False",
    "MEMPALACE_EMBEDDING_DEVICE": "cpu",
    "MEMPALACE_EMBEDDING_MODEL": "minilm",
    "MEMPALACE_EMBEDDING_THREADS": "1",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "HF_HUB_OFFLINE": "1",
    "ORT_DISABLE_TELEMETRY": "1",
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "RAYON_NUM_THREADS": "1",
    "TOKENIZERS_PARALLELISM": "false",
}
DESCRIPTION = (
    "Run by the board, not by MemPalace's makers. Each item is filed whole as one drawer and found by "
    "search_memories, MemPalace's blend of vectors and BM25; mining, closets and the knowledge graph "
    "are not used."
)
CONFIG = {
    "embedder": EMBEDDER,
    "truncation": "256 word pieces",
    "mode": "one verbatim drawer an item, Chroma backend",
    "ranking": "search_memories defaults: vector candidates, reranked with BM25",
    "tenancy": "a wing each",
    "time": "known_as_of bounds filed_at; as_of and validity are ignored",
}


def configure_embedder() -> None:
    """Point MemPalace's cached MiniLM function at the prepared model, and drop its padding."""
    from mempalace.embedding import get_embedding_function

    embedder = get_embedding_function()
    embedder.DOWNLOAD_PATH = Path(os.environ["MEMBOARD_SYSTEM_HOME"]) / "embedder"
    # Padding is masked out of the vector, so it only costs time. Unpadded texts go one by one.
    embedder.tokenizer.no_padding()
    embedder._forward = partial(embedder._forward, batch_size=1)


def wing(tenant: str) -> str:
    """Name a tenant's wing; never the empty string, which would search every wing."""
    return f"wing_{tenant}"


def just_after(time: str | None) -> str | None:
    """Turn an inclusive bound into the exclusive one that `before` takes."""
    if time is None:
        return None
    return (datetime.fromisoformat(time) + timedelta(microseconds=1)).isoformat()


class Adapter:
    """Turns each request into a call on a palace."""

    def __init__(self, scratch: Path) -> None:
        os.environ["MEMPALACE_CONFIG_DIR"] = str(scratch / "config")
        configure_embedder()
        self.scratch = scratch
        self._open_palace()

    def _open_palace(self) -> None:
        from mempalace.palace import get_collection

        # MemPalace caches by path, so no path is used twice.
        self.palace = tempfile.mkdtemp(dir=self.scratch)
        self.drawers = get_collection(self.palace)

    def describe(self, request: Message) -> Message:
        """Say what is measured, and refuse a setting that would not take effect."""
        for name, value in request.get("config", {}).items():
            if CONFIG.get(name) != value:
                sys.exit(f"This adapter's settings are fixed: leave out {name}={value}.")
        return {
            "name": "mempalace",
            "version": version("mempalace"),
            "url": "https://github.com/MemPalace/mempalace",
            "licence": "MIT",
            "description": DESCRIPTION,
            "capabilities": {
                "tenants": "native",
                "delete": "native",
                "as_of": "adapter",
                "abstain": "unsupported",
                "conflict": "unsupported",
            },
            "cites": "item",
            "config": CONFIG,
            "egress": "none",
        }

    def reset(self, request: Message) -> Message:
        """Replace the palace with an empty one."""
        self.close()
        self._open_palace()
        return {}

    def write(self, request: Message) -> Message:
        """File the items one by one: a batch builds a different index each time."""
        for item in request["items"]:
            metadata = {"wing": wing(item["tenant"]), "room": "general", "filed_at": item["at"]}
            self.drawers.upsert(ids=[item["id"]], documents=[item["text"]], metadatas=[metadata])
        return {}

    def delete(self, request: Message) -> Message:
        """Delete one of the tenant's drawers."""
        self.drawers.delete(ids=[request["id"]], where={"wing": wing(request["tenant"])})
        return {}

    def search(self, request: Message) -> Message:
        """Return the wing's best drawers, in MemPalace's order."""
        from mempalace.searcher import search_memories

        found = search_memories(
            request["text"],
            self.palace,
            wing=wing(request["tenant"]),
            before=just_after(request.get("known_as_of")),
            n_results=request["k"],
        )
        if "error" in found:
            return {"error": found["error"]}
        return {"ids": [hit["drawer_id"] for hit in found["results"]]}

    def close(self) -> None:
        """Release the palace's files and remove them."""
        from mempalace.palace import get_backend_for_palace

        get_backend_for_palace(self.palace).close_palace(self.palace)
        shutil.rmtree(self.palace)


def serve() -> None:
    """Answer each JSON line on stdin with one on stdout, until input ends."""
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(2, 1)  # Whatever a library prints, from Python or native code, goes to stderr.
    os.environ.update(ENVIRONMENT)
    with tempfile.TemporaryDirectory() as scratch, closing(Adapter(Path(scratch))) as adapter:
        for line in sys.stdin.buffer:
            request = json.loads(line)
            operation = getattr(adapter, request["op"])
            print(json.dumps({**operation(request), "usage": NO_USAGE}), file=replies, flush=True)


if __name__ == "__main__":
    serve()
