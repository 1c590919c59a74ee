format: 1
manifest:
  name: chat-20k-v1
  sha256: 23e4a9c00a76d11d2a2305f59eee0caef07415028def30d7f145f7bd2f45d58f
submitter: _board
system:
  name: hindsight-no-llm
  version: 1.1.0
  url: https://hindsight.vectorize.io
  licence: MIT
  description: 'Run by the board, not by Hindsight''s makers, on their recipe for raw chunks: vector and
    keyword search, fused, with its cross-encoder and recency boost. This is not its default mode, in
    which an LLM extracts facts.'
  config:
    mode: raw chunks, no LLM
    reranker: true
    embedder: Xenova/all-MiniLM-L6-v2
    reranker_model: cross-encoder/ms-marco-MiniLM-L6-v2
    llm_provider: none
    retain_extraction_mode: chunks
    enable_observations: false
    enable_temporal_retrieval: false
    enable_graph_retrieval: false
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
  complete@10: 0.6891
  complete@5: 0.6106
  complete@20: 0.7404
  recall@10: 0.7616
  mrr: 0.5836
  precedence@10: 0.5256
  misled@10: 0.0577
  characters: 1908.3078
  leaks: 0
  selective@10: 0.0
  false_answer: 1.0
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
