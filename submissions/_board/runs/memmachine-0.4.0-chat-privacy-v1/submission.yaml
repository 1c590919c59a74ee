format: 1
manifest:
  name: chat-privacy-v1
  sha256: 6eb8047cef9ddb1838812a3816cee68926b1db69513d04444d2d1031fa9ffa08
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
  clean@10: 0.713
  complete@10: 0.713
  complete@5: 0.6373
  complete@20: 0.7577
  recall@10: 0.7647
  mrr: 0.5792
  precedence@10: 0.5849
  misled@10: 0.0123
  characters: 1926.1566
  leaks: 0
tuned_on: none
reported:
  egress: none
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 252.9
  disk_mb: 3.8
  embedder_cached: true
