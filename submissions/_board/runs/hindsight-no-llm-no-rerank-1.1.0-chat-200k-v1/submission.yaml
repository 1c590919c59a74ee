format: 1
manifest:
  name: chat-200k-v1
  sha256: 11245bc955d0222bcc9aa3383e1f9f76ff00ccbbf8ca7a02861ea3a454af157e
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
  complete@10: 0.4776
  complete@5: 0.3462
  complete@20: 0.5144
  recall@10: 0.5753
  mrr: 0.3945
  precedence@10: 0.367
  misled@10: 0.1362
  characters: 1609.9866
  leaks: 0
  selective@10: 0.0
  false_answer: 1.0
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
