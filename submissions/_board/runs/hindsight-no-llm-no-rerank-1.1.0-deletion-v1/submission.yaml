format: 1
manifest:
  name: deletion-v1
  sha256: 4fb9289b8626eda6e9af27cd439172d5e18b30b68809493d62fb2da8cb5b9310
submitter: _board
system:
  name: hindsight-no-llm-no-rerank
  version: 1.1.0
  url: https://hindsight.vectorize.io
  licence: MIT
  description: Run by the board, not by Hindsight's makers, with no LLM (raw chunks; no facts, entities
    or observations) and with its cross-encoder and graph arm off. Its default mode, which has all three,
    is unmeasured.
  config:
    embedder: Xenova/all-MiniLM-L6-v2
    llm_provider: none
    mode: chunks
    chunk_chars: 3000
    reranker: rrf
    text_search: true
    temporal_retrieval: true
    graph_retrieval: false
    recency_decay: linear
    query_languages: en
    recall_budget: mid
    postgresql: "18.6"
    pgvector: 0.8.1
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
    abstain: unsupported
    conflict: unsupported
  cites: item
  source:
    folder: submissions/_board/systems/hindsight
    sha256: f7993e7eac34e26373ee1bb495106ee43eeb7095eb983a12b06f231d4bef98de
scores:
  clean@5: 0.8556
  leaks: 0
  leaking_clusters: 0.0
  complete@5: 0.8556
  ndcg@10: 0.6889
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 83.777
  query_ms_p50: 23.637
