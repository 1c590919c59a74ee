"""RE-call behind memboard's JSON-lines protocol. README.md says what is whose."""

import json
import os
import sys
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from importlib.metadata import version
from typing import Any

# Libraries read these as they load.
os.environ.update(
    HF_HUB_DISABLE_TELEMETRY="1",
    HF_HUB_OFFLINE="1",
    ORT_DISABLE_TELEMETRY="1",
    OMP_NUM_THREADS="1",
    OPENBLAS_NUM_THREADS="1",
    TOKENIZERS_PARALLELISM="false",
    TZ="UTC",
    RECALL_EMBED_THREADS="1",
    RECALL_FASTEMBED_BATCH="1",
)

import postgres
from fastembed import TextEmbedding
from fastembed.common.model_description import ModelSource, PoolingType
from prepare import EMBEDDER, models
from recall.calibration import Calibration, from_samples
from recall.calibration_v2 import DEFAULT_MAX_CORPUS_DELTA
from recall.embeddings import FastEmbedEmbedder
from recall.eval.calibrate import measure_top_cosines
from recall.guards import DEFAULT_GAP_THRESHOLD
from recall.index import DEFAULT_MAX_CHARS, chunk_text
from recall.retriever import DEFAULT_CANDIDATE_K
from recall.store import PgVectorStore
from recall.trust import trusted_search
from recall.trust_policy import TrustPolicy
from recall.types import Chunk, RetrievalResult, TrustedResult
from recall.wizard.queryset import DEFAULT_PER_CLASS, MIN_PER_CLASS, QuerySetError, generate_offline

Message = dict[str, Any]
DIMENSIONS = 384
NO_USAGE = {"llm_calls": 0, "tokens": 0, "cost_usd": 0}


@dataclass
class Tenant:
    """One tenant's store and calibration, with counts of items written and changed since the fit."""

    store: PgVectorStore
    calibration: Calibration | None = None
    written: int = 0
    changed: int = 0


class Adapter:
    """One method for each operation of the protocol."""

    def __init__(self) -> None:
        source = ModelSource(hf=EMBEDDER)
        TextEmbedding.add_custom_model(EMBEDDER, PoolingType.MEAN, True, source, DIMENSIONS)
        self.embedder = FastEmbedEmbedder(EMBEDDER, cache_dir=models())
        self.tenants: dict[str, Tenant] = {}
        with PgVectorStore(postgres.new_database("blank"), DIMENSIONS) as store:
            store.ensure_schema()
        self.url = postgres.new_database("world", template="blank")

    def describe(self, request: Message) -> Message:
        """Name the system and its settings, which are fixed."""
        if request.get("config"):
            sys.exit("This system takes no --set: copy its folder to try another configuration.")
        return {
            "name": "re-call",
            "version": version("recall-rag"),
            "url": "https://github.com/GiulioDER/RE-call",
            "licence": "PolyForm-Noncommercial-1.0.0",
            "description": (
                "Run by the board, not by RE-call's makers. Hybrid trusted search under its "
                "development policy, calibrated for each tenant by its own offline question "
                "generator, without the optional reranker or entailment judge."
            ),
            "capabilities": {
                "tenants": "native",
                "delete": "native",
                "as_of": "native",
                "abstain": "native",
                "conflict": "unsupported",
            },
            "cites": "item",
            "egress": "none",
            "config": {
                "embedder": EMBEDDER,
                "mode": "trusted_search, development policy",
                "calibration": "offline generator, for each tenant",
                "refit_after_change": DEFAULT_MAX_CORPUS_DELTA,
                "fallback_threshold": DEFAULT_GAP_THRESHOLD,
                "candidates_per_leg": DEFAULT_CANDIDATE_K,
                "chunk_chars": DEFAULT_MAX_CHARS,
                "reranker": "none",
                **postgres.versions(),
            },
        }

    def reset(self, request: Message) -> Message:
        """Start a new database, so that not even planner statistics cross between worlds."""
        for tenant in self.tenants.values():
            tenant.store.close()
        self.tenants.clear()
        self.url = postgres.new_database("world", template="blank")
        return {}

    def write(self, request: Message) -> Message:
        """Chunk, embed and store each item as one source."""
        batches: dict[str, list[Chunk]] = {}
        for item in request["items"]:
            batches.setdefault(item["tenant"], []).extend(chunks_of(item))
            tenant = self._tenant(item["tenant"])
            tenant.written += 1
            tenant.changed += 1
        for name, chunks in batches.items():
            tenant = self._tenant(name)
            tenant.store.upsert(chunks, self.embedder.embed_passages([c.text for c in chunks]))
            tenant.store.analyze_if_stale(len(chunks))
        return {"usage": NO_USAGE}

    def delete(self, request: Message) -> Message:
        """Erase the item's source."""
        tenant = self._tenant(request["tenant"])
        tenant.store.delete_sources([request["id"]])
        tenant.changed += 1
        return {}

    def search(self, request: Message) -> Message:
        """Return RE-call's hits in its order, with its verdict and its best hit's confidence."""
        k = request["k"]
        result = self._trusted_search(request, k)
        if len(result.hits) == k and len(sources_of(result)) < k:
            # RE-call counts chunks, and long items have several: take both legs' whole pool.
            result = self._trusted_search(request, max(k, 2 * DEFAULT_CANDIDATE_K))
        current = [hit for hit in result.hits if hit.verdict in ("ok", "low_confidence")]
        return {
            "ids": sources_of(result)[:k],
            "verdict": "abstain" if result.abstained else "answer",
            # Rounded, because the last digits of a cosine differ between processors.
            "confidence": round(max((hit.confidence for hit in current), default=0.0), 4),
            "usage": NO_USAGE,
        }

    def _tenant(self, name: str) -> Tenant:
        if name not in self.tenants:
            self.tenants[name] = Tenant(PgVectorStore(self.url, DIMENSIONS, tenant=name))
        return self.tenants[name]

    def _trusted_search(self, request: Message, k: int) -> TrustedResult:
        tenant = self._tenant(request["tenant"])
        if tenant.calibration is None or tenant.changed > DEFAULT_MAX_CORPUS_DELTA * tenant.written:
            tenant.calibration = self._calibrate(tenant.store)
            tenant.changed = 0
        known_as_of = request.get("known_as_of")
        return trusted_search(
            tenant.store,
            self.embedder,
            request["text"],
            k=k,
            calibration=tenant.calibration,
            policy=TrustPolicy.development(),
            now=datetime.fromisoformat(request.get("as_of") or request["at"]),
            known_as_of=datetime.fromisoformat(known_as_of) if known_as_of else None,
            pre_trust_transform=on_stream_clock,
        )

    def _calibrate(self, store: PgVectorStore) -> Calibration:
        """Fit a threshold as RE-call's setup wizard does, from the stored text alone."""
        texts = [chunk.text for chunk in store.iter_chunks()]
        for per_class in (DEFAULT_PER_CLASS, MIN_PER_CLASS):
            try:
                questions = generate_offline(texts, per_class=per_class)
            except QuerySetError:
                continue
            cosines = measure_top_cosines(store, self.embedder, questions)
            return from_samples(self.embedder.name, *cosines)
        # Too little text to fit one: this is what RE-call's command line uses in development.
        return Calibration(self.embedder.name, DEFAULT_GAP_THRESHOLD)


def chunks_of(item: Message) -> list[Chunk]:
    """Split an item with RE-call's chunker. Its validity is in whole days, both ends included."""
    metadata = {"file": item["id"], "at": item["at"]}
    if start := item.get("valid_from"):
        metadata["valid_from"] = datetime.fromisoformat(start).date().isoformat()
    if end := item.get("valid_until"):
        last_moment = datetime.fromisoformat(end) - timedelta(microseconds=1)
        metadata["valid_until"] = last_moment.date().isoformat()
    return [
        Chunk(f"{item['id']}#{number}", item["id"], text, {**metadata, "ord": number})
        for number, text in enumerate(chunk_text(item["text"]))
    ]


def on_stream_clock(result: RetrievalResult) -> RetrievalResult:
    """Date each hit by its item's `at`. RE-call dates it by the wall clock, years too late."""
    hits = [
        replace(hit, first_indexed_at=datetime.fromisoformat(hit.chunk.metadata["at"])) for hit in result.hits
    ]
    return replace(result, hits=hits)


def sources_of(result: TrustedResult) -> list[str]:
    """The ids of the items hit, each at the place of its best chunk."""
    return list(dict.fromkeys(hit.chunk.source for hit in result.hits))


def main() -> None:
    """Answer each line of input, and stop the server when input ends."""
    # Replies get a private copy of stdout, and whatever else is printed goes to stderr.
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    with postgres.server():
        adapter = Adapter()
        for line in sys.stdin.buffer:
            request = json.loads(line)
            print(json.dumps(getattr(adapter, request["op"])(request)), file=replies, flush=True)


if __name__ == "__main__":
    main()
