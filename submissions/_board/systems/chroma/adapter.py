"""Chroma behind the JSON-lines protocol: one embedded collection a world, filtered by tenant."""

import json
import os
import sys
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
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "HF_HUB_OFFLINE": "1",
    "ORT_DISABLE_TELEMETRY": "1",
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "RAYON_NUM_THREADS": "1",
    "TOKENIZERS_PARALLELISM": "false",
}
DESCRIPTION = (
    "Run by the board, not by Chroma's makers. An embedded Chroma collection, searched by vector "
    "similarity with a metadata filter for the tenant."
)
CONFIG = {
    "embedder": EMBEDDER,
    "truncation": "256 word pieces",
    "mode": "embedded, in memory",
    "ranking": "HNSW, cosine, default parameters",
    "tenancy": "metadata filter",
    "time": "ignored",
}


def load_embedder() -> Any:
    """Return Chroma's own MiniLM function, on the prepared model, one thread and no padding."""
    import onnxruntime
    from chromadb.utils.embedding_functions import ONNXMiniLM_L6_V2

    embedder = ONNXMiniLM_L6_V2()
    embedder.DOWNLOAD_PATH = Path(os.environ["MEMBOARD_SYSTEM_HOME"]) / "embedder"
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    embedder.model = onnxruntime.InferenceSession(
        embedder.DOWNLOAD_PATH / "onnx" / "model.onnx", options, providers=["CPUExecutionProvider"]
    )
    # Padding is masked out of the vector, so it only costs time. Unpadded texts go one by one.
    embedder.tokenizer.no_padding()
    embedder._forward = partial(embedder._forward, batch_size=1)
    return embedder


class Adapter:
    """Turns each request into a call on a Chroma collection."""

    def __init__(self) -> None:
        import chromadb

        self.embedder = load_embedder()
        self.client = chromadb.EphemeralClient(chromadb.Settings(anonymized_telemetry=False))
        self.collection = self._create_collection()

    def _create_collection(self) -> Any:
        return self.client.create_collection(
            "memories",
            embedding_function=self.embedder,
            configuration={"hnsw": {"space": "cosine", "num_threads": 1}},
        )

    def describe(self, request: Message) -> Message:
        """Say what is measured, and refuse a setting that would not take effect."""
        for name, value in request.get("config", {}).items():
            if CONFIG.get(name) != value:
                sys.exit(f"This adapter's settings are fixed: leave out {name}={value}.")
        return {
            "name": "chroma",
            "version": version("chromadb"),
            "url": "https://github.com/chroma-core/chroma",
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
        """Replace the collection with an empty one."""
        self.client.delete_collection(self.collection.name)
        self.collection = self._create_collection()
        return {}

    def write(self, request: Message) -> Message:
        """Add the items one by one: a batch builds a different index each time."""
        for item in request["items"]:
            self.collection.add(
                ids=[item["id"]], documents=[item["text"]], metadatas=[{"tenant": item["tenant"]}]
            )
        return {}

    def delete(self, request: Message) -> Message:
        """Delete one of the tenant's items."""
        self.collection.delete(ids=[request["id"]], where={"tenant": request["tenant"]})
        return {}

    def search(self, request: Message) -> Message:
        """Return the tenant's nearest items, in Chroma's order."""
        found = self.collection.query(
            query_texts=[request["text"]],
            n_results=request["k"],
            where={"tenant": request["tenant"]},
            include=[],
        )
        return {"ids": found["ids"][0]}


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
