format: 1
manifest:
  name: round-2027-01
  sha256: 600318a3b504b9132cdf14e91a3d6f1e3b5e83d5728599741bc80f0a6f56b79d
submitter: _board
system:
  name: lancedb
  version: 0.42.1
  url: https://github.com/lancedb/lancedb
  licence: Apache-2.0
  description: 'Run by the board, not by LanceDB''s makers. An embedded table on disk, and its hybrid
    search: vectors and full text, fused by rank.'
  config:
    mode: hybrid
    optimize_every: 20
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
    folder: submissions/_board/systems/lancedb-2
    sha256: bbec0033f338fb592f09e42af77209db0826520fc9501bfa8540385db996d734
scores:
  correct@20: 0.534
  correct@5: 0.4414
  correct@100: 0.5355
  incorrect@20: 0.0988
  complete@20: 0.5238
  characters: 1694.5494
  auroc: 0.5259
  leaks: 0
tuned_on: none
reported:
  ingest_s: 122.697
  query_ms_p50: 25.434
  query_ms_p95: 32.31
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 348.8
  disk_mb: 14.0
