format: 1
manifest:
  name: chat-250k-v2
  sha256: 15be91709631a1aa0ae1f8fc88363607f37bc50519020160c1dd549c2713622b
submitter: _board
system:
  name: memmachine
  version: 0.4.0
  url: https://github.com/MemMachine/MemMachine
  licence: Apache-2.0
  description: 'Run by the board, not by MemMachine''s makers. Long-term episodic memory on SQLite: vector
    candidates, reranked by a fusion with BM25. Short-term and semantic memory, which need a language
    model, are off.'
  config:
    backend: event
    vector_store: sqlite_vector_store
    reranker: rrf-hybrid of bm25 and identity
    short_term_memory: false
    semantic_memory: false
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
    folder: submissions/_board/systems/memmachine
    sha256: 42e0837c95049d69738b4a8ab2869e8fff78f7e50d732122ba609846af014a81
scores:
  correct@20: 0.4792
  correct@5: 0.3588
  correct@100: 0.4792
  incorrect@20: 0.1655
  complete@20: 0.4233
  characters: 1756.4838
  auroc: 0.534
  leaks: 0
tuned_on: none
reported:
  egress: none
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 235.6
  disk_mb: 39.9
  embedder_cached: true
