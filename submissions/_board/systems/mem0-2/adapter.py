"""mem0 in its default mode, in which a language model extracts facts: a store a world, a user a tenant."""

import os
import shutil
import sys
from functools import partialmethod
from importlib.metadata import version
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

from fastembed import SparseTextEmbedding
from mem0 import Memory
from mem0.utils.lemmatization import lemmatize_for_bm25
from prepare import HOME

Message = dict[str, Any]
DIMENSIONS = 384
STORES = Path(os.environ["MEMBOARD_HOME"]) / "stores"
FIXED = {"mode": "default (infer=True)", "store": "Qdrant, embedded, on disk"}
# mem0's default is 2,000, and it keeps nothing of an answer that was cut off.
MAX_TOKENS = 8000
DATE_PROMPT = (
    "The New Messages were written on {day}. Take {day} as the Observation Date, in place of the one above."
)


class Mem0:
    def __init__(self) -> None:
        sys.path.append(str(HOME / "spacy" / "site-packages"))
        # mem0 passes fastembed a model's name and nothing else, so the folder is bound here.
        SparseTextEmbedding.__init__ = partialmethod(
            SparseTextEmbedding.__init__, specific_model_path=str(HOME / "bm25")
        )
        self.memory: Memory | None = None

    def describe(self, config: Message) -> Message:
        self.max_tokens = config.get("max_tokens", MAX_TOKENS)
        settings = FIXED | {"max_tokens": self.max_tokens}
        if settings | config != settings:
            raise ValueError("The only setting is max_tokens.")
        return {
            "name": "mem0",
            "version": version("mem0ai"),
            "url": "https://github.com/mem0ai/mem0",
            "licence": "Apache-2.0",
            "description": "The open-source library in its default mode: a language model extracts facts "
            "from each session. The adapter is the board's, not that of mem0's makers.",
            "capabilities": {
                "tenants": "native",
                "delete": "unsupported",
                "as_of": "unsupported",
                "known_as_of": "adapter",
                "abstain": "unsupported",
                "conflict": "unsupported",
                "persist": "native",
                "concurrent": "unsupported",
            },
            "text_only": True,
            "config": settings,
        }

    def reset(self, namespace: str) -> None:
        self.close()
        shutil.rmtree(STORES, ignore_errors=True)
        (STORES / namespace).mkdir(parents=True)
        self.reopen(namespace)

    def reopen(self, namespace: str) -> None:
        llm = {"model": os.environ["MEMBOARD_LLM_MODEL"], "max_tokens": self.max_tokens}
        embedder = {"model": os.environ["MEMBOARD_EMBEDDING_MODEL"]}
        store = {"path": str(STORES / namespace / "qdrant"), "embedding_model_dims": DIMENSIONS}
        self.memory = Memory.from_config(
            {
                "llm": {"provider": "openai", "config": llm},
                "embedder": {"provider": "openai", "config": embedder},
                "vector_store": {"provider": "qdrant", "config": store | {"on_disk": True}},
                "history_db_path": str(STORES / namespace / "history.db"),
            }
        )
        # Without either, mem0 carries on and ranks differently.
        has_lemmas = "mouse" in lemmatize_for_bm25("The mice slept.")
        if not (has_lemmas and self.memory.vector_store._encode_bm25("mouse")):
            raise RuntimeError("mem0's BM25 or its lemmatiser did not load. Run prepare.py again.")

    def write(self, items: list[Message]) -> None:
        for tenant, group in groupby(items, itemgetter("tenant")):
            turns = list(group)
            at = turns[-1]["at"]
            self.memory.add(
                [{"role": turn.get("role", "user"), "content": turn["text"]} for turn in turns],
                user_id=tenant,
                # Not as `run_id`, which would hide earlier sessions' facts from the extraction.
                metadata={"session": turns[-1].get("session"), "created_at": at},
                prompt=DATE_PROMPT.format(day=at[:10]),
            )

    def search(self, tenant: str, at: str, text: str, k: int, known_as_of: str | None = None) -> Message:
        known = {"created_at": {"lte": known_as_of}} if known_as_of else {}
        hits = self.memory.search(text, filters={"user_id": tenant, **known}, top_k=k)["results"]
        return {
            "text": [f"{hit['created_at'][:10]} {hit['memory']}" for hit in hits],
            "confidence": round(max((hit["score"] for hit in hits), default=0), 4),
        }

    def close(self) -> None:
        if self.memory:
            self.memory.vector_store.client.close()
            self.memory.close()
