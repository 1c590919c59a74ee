format: 1
manifest:
  name: chat-privacy-v1
  sha256: 6eb8047cef9ddb1838812a3816cee68926b1db69513d04444d2d1031fa9ffa08
submitter: _board
system:
  name: mcp-memory-service
  version: 12.4.0
  url: https://github.com/doobidoo/mcp-memory-service
  licence: Apache-2.0
  description: Run by the board, not by its makers. Verbatim items in its SQLite storage, found by its
    default vector search. Near-duplicates are kept, as its makers advise for conversations, and exact
    ones are refused.
  config:
    backend: sqlite_vec
    mode: semantic
    semantic_dedup: false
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
    folder: submissions/_board/systems/mcp-memory-service
    sha256: df36c11455f3073f08d8399086e9267bb6bc9b3f4ee6349d3f242701c5cea9a2
scores:
  clean@10: 0.6667
  complete@10: 0.6667
  complete@5: 0.5772
  complete@20: 0.7454
  recall@10: 0.7114
  mrr: 0.5279
  precedence@10: 0.5525
  misled@10: 0.0463
  characters: 1787.8283
  leaks: 0
tuned_on: none
reported:
  egress: none
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 99.4
  disk_mb: 11.7
  embedder_cached: true
  refused_writes: 57
