format: 1
manifest:
  name: drills-privacy-v1
  sha256: 1c02447e595ade69ae7d602d58129cf7850a07388091eb0269b20a8b0994140d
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
  passed@20: 1.0
  leaks: 0
tuned_on: none
reported:
  egress: none
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 223.3
  disk_mb: 3.4
  embedder_cached: true
  refused_writes: 24
