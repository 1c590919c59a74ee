format: 1
manifest:
  name: locomo-tenants-v1
  sha256: 9d87b2ad9f46e2d442e17f0789443c352cf32e41524ab2a1960f8e647394ac71
submitter: _board
system:
  name: hindsight-no-llm-no-rerank
  version: 1.1.0
  url: https://hindsight.vectorize.io
  licence: MIT
  description: 'Run by the board, not by Hindsight''s makers, on their recipe for raw chunks: vector and
    keyword search, fused, with no reranker or recency boost. This is not its default mode, in which an
    LLM extracts facts.'
  config:
    mode: raw chunks, no LLM
    reranker: false
    embedder: Xenova/all-MiniLM-L6-v2
    llm_provider: none
    retain_extraction_mode: chunks
    enable_observations: false
    enable_temporal_retrieval: false
    enable_graph_retrieval: false
    enable_reranking: false
    recency_decay_function: none
    postgresql: "18.6"
    pgvector: 0.8.1
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
    known_as_of: adapter
    abstain: unsupported
    conflict: unsupported
  cites: item
  source:
    folder: submissions/_board/systems/hindsight-2
    sha256: 002305a95b727b677faa4046f4759ac2d3235eec2efeb9467f94f3189d9c5450
scores:
  clean@10: 0.5297
  leaks: 0
  leaking_clusters: 0.0
  ndcg@10: 0.4257
  recall@10: 0.5892
tuned_on: this-manifest
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
