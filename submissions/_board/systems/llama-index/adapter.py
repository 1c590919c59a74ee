"""LlamaIndex's VectorStoreIndex on its default store: an index a world, filtered by tenant and time."""

import os
import shutil
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any

from llama_index.core import Document, Settings, VectorStoreIndex
from llama_index.core.ingestion import run_transformations
from llama_index.core.vector_stores import FilterOperator, MetadataFilter, MetadataFilters
from llama_index.embeddings.openai_like import OpenAILikeEmbedding

Message = dict[str, Any]
STORE = Path(os.environ["MEMBOARD_HOME"]) / "storage"
CONFIG = {"mode": "vector search (exact cosine)", "store": "SimpleVectorStore, saved as JSON"}


def seconds(time: str) -> int:
    return int(datetime.fromisoformat(time).timestamp())


def document(item: Message) -> Document:
    metadata = {name: item[name] for name in ("tenant", "session", "role") if name in item}
    metadata["at"] = seconds(item["at"])
    # Otherwise the metadata is embedded with the text, and counts towards the size of a chunk.
    return Document(
        id_=item["id"],
        text=item["text"],
        metadata=metadata,
        excluded_embed_metadata_keys=list(metadata),
        excluded_llm_metadata_keys=list(metadata),
    )


class LlamaIndex:
    def __init__(self) -> None:
        # The batch is as large as that of OpenAIEmbedding, LlamaIndex's default embedder.
        Settings.embed_model = OpenAILikeEmbedding(
            model_name=os.environ["MEMBOARD_EMBEDDING_MODEL"],
            api_base=os.environ["OPENAI_BASE_URL"],
            api_key=os.environ["OPENAI_API_KEY"],
            embed_batch_size=100,
        )

    def describe(self, config: Message) -> Message:
        if CONFIG | config != CONFIG:
            raise ValueError("This system's settings are fixed. Leave out --set.")
        return {
            "name": "llama-index",
            "version": version("llama-index-core"),
            "url": "https://github.com/run-llama/llama_index",
            "licence": "MIT",
            "description": "Run by the board, not by LlamaIndex's makers. A VectorStoreIndex with the "
            "default splitter and the default store, which works in memory and is saved as JSON. Metadata "
            "filters select the tenant and the time of writing. This is not its Memory class.",
            "capabilities": {
                "tenants": "native",
                "delete": "native",
                "as_of": "unsupported",
                "known_as_of": "adapter",
                "abstain": "unsupported",
                "conflict": "unsupported",
                "persist": "unsupported",
                "concurrent": "native",
            },
            "cites": "item",
            "config": CONFIG,
            "egress": "none",
        }

    def reset(self, namespace: str) -> None:
        shutil.rmtree(STORE, ignore_errors=True)
        self.index = VectorStoreIndex([])
        self.unsaved = False

    async def write(self, items: list[Message]) -> None:
        # What `index.insert` does for one document.
        nodes = run_transformations([document(item) for item in items], Settings.transformations)
        await self.index.ainsert_nodes(nodes)
        self.unsaved = True

    def delete(self, id: str, tenant: str) -> None:
        self.index.delete_ref_doc(id, delete_from_docstore=True)
        self.unsaved = True

    def search(self, tenant: str, at: str, text: str, k: int, known_as_of: str | None = None) -> Message:
        # Saving rewrites the whole store, so it waits for the end of a series of changes.
        if self.unsaved:
            self.index.storage_context.persist(STORE)
            self.unsaved = False
        filters = [MetadataFilter(key="tenant", value=tenant)]
        if known_as_of:
            filters.append(MetadataFilter(key="at", value=seconds(known_as_of), operator=FilterOperator.LTE))
        retriever = self.index.as_retriever(similarity_top_k=k, filters=MetadataFilters(filters=filters))
        hits = retriever.retrieve(text)
        return {
            "ids": list(dict.fromkeys(hit.node.ref_doc_id for hit in hits)),
            "text": [f"{datetime.fromtimestamp(hit.metadata['at'], UTC).date()} {hit.text}" for hit in hits],
            "confidence": round(max((hit.score for hit in hits), default=0), 4),
        }
