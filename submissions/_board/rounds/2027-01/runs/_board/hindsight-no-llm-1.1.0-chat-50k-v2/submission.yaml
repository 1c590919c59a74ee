format: 1
manifest:
  name: round-2027-01
  sha256: 600318a3b504b9132cdf14e91a3d6f1e3b5e83d5728599741bc80f0a6f56b79d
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
  correct@20: 0.6713
  correct@5: 0.5309
  correct@100: 0.6744
  incorrect@20: 0.0725
  complete@20: 0.6526
  characters: 2273.8426
  auroc: 0.5483
  leaks: 0
tuned_on: dev
reported:
  ingest_s: 519.948
  query_ms_p50: 2460.336
  query_ms_p95: 3938.649
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 745.4
  disk_mb: 203.4
