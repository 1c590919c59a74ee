format: 1
manifest:
  name: chat-50k-v2
  sha256: 2003325abddff0566577d511c96ddf89b13720a7bfb36ea200aefb423b978c7a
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
  correct@20: 0.537
  correct@5: 0.4167
  correct@100: 0.537
  incorrect@20: 0.0961
  complete@20: 0.5093
  characters: 1821.7905
  auroc: 0.4883
  leaks: 0
tuned_on: none
reported:
  egress: none
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 236.4
  disk_mb: 8.4
  embedder_cached: true
