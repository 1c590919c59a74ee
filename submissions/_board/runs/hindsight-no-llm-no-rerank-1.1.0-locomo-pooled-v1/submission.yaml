format: 1
manifest:
  name: locomo-pooled-v1
  sha256: 86a44bbdab07b0f6ddeedb117ed2d4880ab639b3af09477b8623573d0367e418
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
  ndcg@10: 0.4304
  ndcg@5: 0.3984
  recall@5: 0.4882
  recall@10: 0.5808
  mrr: 0.4154
  success@5: 0.5578
  complete@10: 0.5199
tuned_on: this-manifest
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
