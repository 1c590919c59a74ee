format: 1
manifest:
  name: chat-privacy-v1
  sha256: 6eb8047cef9ddb1838812a3816cee68926b1db69513d04444d2d1031fa9ffa08
submitter: _board
system:
  name: langgraph-store
  version: 1.3.6
  url: https://github.com/langchain-ai/langgraph
  licence: MIT
  description: Run by the board, not by LangGraph's makers. SqliteStore with its semantic index, and a
    filter on the time of writing. No agent or LLM decides what to store.
  config:
    mode: vector search (exact cosine)
    store: SqliteStore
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
    folder: submissions/_board/systems/langgraph-store-3
    sha256: d141ce981916b1e6fe9502ba8fa6ab22bb26cd9baddd2b5ca11f0b4fee201bbb
scores:
  clean@10: 0.6667
  complete@10: 0.6667
  complete@5: 0.5772
  complete@20: 0.7454
  recall@10: 0.7114
  mrr: 0.5279
  precedence@10: 0.5525
  misled@10: 0.0463
  characters: 1786.5909
  leaks: 0
tuned_on: none
reported:
  egress: none
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 89.9
  disk_mb: 1.8
  embedder_cached: true
