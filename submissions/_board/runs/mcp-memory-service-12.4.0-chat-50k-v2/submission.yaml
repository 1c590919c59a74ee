format: 1
manifest:
  name: chat-50k-v2
  sha256: 2003325abddff0566577d511c96ddf89b13720a7bfb36ea200aefb423b978c7a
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
  correct@20: 0.5671
  correct@5: 0.463
  correct@100: 0.5671
  incorrect@20: 0.0914
  complete@20: 0.5291
  characters: 2008.2894
  auroc: 0.4956
  leaks: 0
tuned_on: none
reported:
  egress: none
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 83.3
  disk_mb: 10.3
  embedder_cached: true
  refused_writes: 4774
