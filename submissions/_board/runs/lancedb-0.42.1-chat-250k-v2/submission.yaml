format: 1
manifest:
  name: chat-250k-v2
  sha256: 15be91709631a1aa0ae1f8fc88363607f37bc50519020160c1dd549c2713622b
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
  correct@20: 0.4942
  correct@5: 0.3808
  correct@100: 0.4942
  incorrect@20: 0.1574
  complete@20: 0.4444
  characters: 1879.3032
  auroc: 0.5468
  leaks: 0
tuned_on: none
reported:
  egress: none
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 628.1
  disk_mb: 209.3
  embedder_cached: true
