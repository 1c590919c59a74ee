format: 1
manifest:
  name: temporal-v1
  sha256: 9b2b1a45278be1a3ea2d19dc4587a46aa6d8945c0b10540e8da816838509fd29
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
  precedence@5: 0.2902
  complete@5: 0.8314
  ndcg@10: 0.5958
  recall@5: 0.8314
  mrr: 0.4721
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 80.51
  query_ms_p50: 37.563
