format: 1
manifest:
  name: locomo-session-v1
  sha256: e0794dcc06e0bad7270adbc16e4d109d183355c596cef2423dbdb69d957e6e6f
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
  ndcg@10: 0.5526
  ndcg@5: 0.4917
  recall@5: 0.6606
  recall@10: 0.8363
  mrr: 0.4791
  success@5: 0.7137
  complete@10: 0.7901
tuned_on: this-manifest
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 93.82
  query_ms_p50: 33.113
