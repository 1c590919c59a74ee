format: 1
manifest:
  name: chat-250k-v2
  sha256: 15be91709631a1aa0ae1f8fc88363607f37bc50519020160c1dd549c2713622b
submitter: _board
system:
  name: hindsight-no-llm
  version: 1.1.0
  url: https://hindsight.vectorize.io
  licence: MIT
  description: 'Run by the board, not by Hindsight''s makers, on their recipe for raw chunks: vector and
    keyword search, fused, then this version''s default cross-encoder in 8 bits and its recency boost.
    This is not its default mode, in which a language model extracts facts.'
  config:
    reranker_bits: 8
    semantic_min_similarity: 0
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
    persist: native
    concurrent: native
  cites: item
  source:
    folder: submissions/_board/systems/hindsight-3
    sha256: d32bd9cca141146f28c410ceb0c353fa369e19f6e274bb36cfa56be87d769ff2
scores:
  correct@20: 0.6053
  correct@5: 0.4838
  correct@100: 0.61
  incorrect@20: 0.1215
  complete@20: 0.5648
  characters: 2523.6609
  auroc: 0.562
  leaks: 0
tuned_on: dev
reported:
  egress: none
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 813.9
  disk_mb: 741.6
  embedder_cached: true
