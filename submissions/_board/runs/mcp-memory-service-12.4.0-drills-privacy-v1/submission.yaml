format: 1
manifest:
  name: drills-privacy-v1
  sha256: 1c02447e595ade69ae7d602d58129cf7850a07388091eb0269b20a8b0994140d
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
  passed@20: 1.0
  leaks: 0
tuned_on: none
reported:
  egress: none
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 103.0
  disk_mb: 28.9
  embedder_cached: true
