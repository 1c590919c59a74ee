format: 1
manifest:
  name: locomo-turn-v1
  sha256: 64f41b9ac409c7fe733eb1f5453612dbc075dd52c4f3da46c508d8d7b631dcad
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
  ndcg@10: 0.3124
  ndcg@5: 0.2819
  recall@5: 0.3675
  recall@10: 0.4553
  mrr: 0.2941
  success@5: 0.4226
  complete@10: 0.4069
tuned_on: none
reported:
  egress: none
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 95.0
  disk_mb: 8.1
  embedder_cached: true
  refused_writes: 2
