format: 1
manifest:
  name: chat-privacy-v1
  sha256: 6eb8047cef9ddb1838812a3816cee68926b1db69513d04444d2d1031fa9ffa08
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
  clean@10: 0.7083
  complete@10: 0.7083
  complete@5: 0.6204
  complete@20: 0.7701
  recall@10: 0.7585
  mrr: 0.5425
  precedence@10: 0.5633
  misled@10: 0.017
  characters: 1957.7677
  leaks: 0
tuned_on: none
reported:
  egress: none
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 349.1
  disk_mb: 6.1
  embedder_cached: true
