format: 1
manifest:
  name: chat-privacy-v1
  sha256: 6eb8047cef9ddb1838812a3816cee68926b1db69513d04444d2d1031fa9ffa08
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
  clean@10: 0.7022
  complete@10: 0.7022
  complete@5: 0.6373
  complete@20: 0.75
  recall@10: 0.7546
  mrr: 0.5504
  precedence@10: 0.5556
  misled@10: 0.0139
  characters: 1875.3712
  leaks: 0
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
