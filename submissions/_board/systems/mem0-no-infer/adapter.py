"""mem0 behind the JSON-lines protocol, storing each item as it stands with `add(infer=False)`."""

import json
import os
import sys
import tempfile
from contextlib import closing
from functools import partialmethod
from importlib.metadata import version
from pathlib import Path
from typing import Any

Message = dict[str, Any]

EMBEDDER = "Xenova/all-MiniLM-L6-v2"
NO_USAGE = {"llm_calls": 0, "tokens": 0, "cost_usd": 0}
# Libraries read these as they load, which is why they are imported inside functions.
ENVIRONMENT = {
    "MEM0_TELEMETRY": "False",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "HF_HUB_OFFLINE": "1",
    "ORT_DISABLE_TELEMETRY": "1",
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "RAYON_NUM_THREADS": "1",
    "TOKENIZERS_PARALLELISM": "false",
}
DESCRIPTION = (
    "Run by the board, not by mem0's makers, with add(infer=False): items are stored verbatim and found "
    "by mem0's blend of vectors and BM25. mem0's default mode, in which an LLM extracts facts, is unmeasured."
)
CONFIG = {
    "embedder": EMBEDDER,
    "truncation": "512 word pieces",
    "mode": "infer=False",
    "store": "Qdrant, embedded, in memory",
    "ranking": "search defaults: vector candidates above 0.1, rescored with BM25",
    "lexical": "fastembed BM25 over en_core_web_sm lemmas, English stop words from bm25s",
    "tenancy": "a user_id each",
    "time": "ignored",
}


def use_prepared_models() -> None:
    """Make spaCy and fastembed load what `prepare` saved."""
    from fastembed import SparseTextEmbedding, TextEmbedding
    from fastembed.common.model_description import ModelSource, PoolingType

    home = Path(os.environ["MEMBOARD_SYSTEM_HOME"])
    sys.path.append(str(home / "spacy" / "site-packages"))
    TextEmbedding.add_custom_model(
        EMBEDDER, PoolingType.MEAN, normalization=True, sources=ModelSource(hf=EMBEDDER), dim=384
    )
    # mem0 passes fastembed a model's name and nothing else, so the rest is bound here.
    for model, folder in ((TextEmbedding, "embedder"), (SparseTextEmbedding, "bm25")):
        model.__init__ = partialmethod(model.__init__, threads=1, specific_model_path=str(home / folder))


def open_memory() -> Any:
    """Return an empty mem0 `Memory` that keeps everything in this process."""
    from mem0 import Memory

    return Memory.from_config(
        {
            "embedder": {"provider": "fastembed", "config": {"model": EMBEDDER}},
            "vector_store": {
                "provider": "qdrant",
                "config": {"path": ":memory:", "embedding_model_dims": 384},
            },
            # mem0 builds an LLM client even when nothing will call it.
            "llm": {"provider": "openai", "config": {"api_key": "unused"}},
            "history_db_path": ":memory:",
        }
    )


def require_bm25(memory: Any) -> None:
    """Stop unless lemmas and BM25 work: without them mem0 carries on, and ranks differently."""
    memory.add("The mice slept.", user_id="probe", infer=False)
    # Only a lemmatiser takes "mice" to "mouse", and only BM25 then scores the match.
    hits = memory.search("mouse", filters={"user_id": "probe"}, explain=True)["results"]
    memory.reset()
    if not any(hit["score_details"]["bm25_score"] > 0 for hit in hits):
        sys.exit("mem0's BM25 or its lemmatiser did not load. Run prepare.py again.")


def user_id(tenant: str) -> str:
    """Name a tenant's user; in hex, because mem0 refuses spaces and reads "*" as everyone."""
    return f"t{tenant.encode().hex()}"


class Adapter:
    """Turns each request into a call on a mem0 `Memory`."""

    def __init__(self, scratch: Path) -> None:
        os.environ["MEM0_DIR"] = str(scratch)
        use_prepared_models()
        self.memory = open_memory()
        require_bm25(self.memory)
        self.memory_ids: dict[tuple[str, str], str] = {}

    def describe(self, request: Message) -> Message:
        """Say what is measured, and refuse a setting that would not take effect."""
        for name, value in request.get("config", {}).items():
            if CONFIG.get(name) != value:
                sys.exit(f"This adapter's settings are fixed: leave out {name}={value}.")
        return {
            "name": "mem0-no-infer",
            "version": version("mem0ai"),
            "url": "https://github.com/mem0ai/mem0",
            "licence": "Apache-2.0",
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
        """Drop every memory and its history."""
        self.memory.reset()
        self.memory_ids.clear()
        return {}

    def write(self, request: Message) -> Message:
        """Add the items one by one, since each carries its own id as metadata."""
        for item in request["items"]:
            added = self.memory.add(
                item["text"], user_id=user_id(item["tenant"]), metadata={"item": item["id"]}, infer=False
            )
            self.memory_ids[item["tenant"], item["id"]] = added["results"][0]["id"]
        return {}

    def delete(self, request: Message) -> Message:
        """Delete one of the tenant's memories, by the id that mem0 gave it."""
        memory_id = self.memory_ids.pop((request["tenant"], request["id"]), None)
        if memory_id is not None:
            self.memory.delete(memory_id)
        return {}

    def search(self, request: Message) -> Message:
        """Return the user's best memories, in mem0's order."""
        found = self.memory.search(
            request["text"], filters={"user_id": user_id(request["tenant"])}, top_k=request["k"]
        )
        return {"ids": [hit["metadata"]["item"] for hit in found["results"]]}

    def close(self) -> None:
        """Close the history database."""
        self.memory.close()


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
