format: 1
manifest:
  name: chat-250k-v2
  sha256: 15be91709631a1aa0ae1f8fc88363607f37bc50519020160c1dd549c2713622b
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
  correct@20: 0.4803
  correct@5: 0.3866
  correct@100: 0.4803
  incorrect@20: 0.1736
  complete@20: 0.4206
  characters: 1902.912
  auroc: 0.5469
  leaks: 0
tuned_on: none
reported:
  egress: none
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 127.7
  disk_mb: 25.7
  embedder_cached: true
  refused_writes: 16348
