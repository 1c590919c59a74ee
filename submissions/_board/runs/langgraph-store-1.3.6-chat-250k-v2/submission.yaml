format: 1
manifest:
  name: chat-250k-v2
  sha256: 15be91709631a1aa0ae1f8fc88363607f37bc50519020160c1dd549c2713622b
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
  correct@20: 0.4664
  correct@5: 0.3843
  correct@100: 0.4664
  incorrect@20: 0.169
  complete@20: 0.4034
  characters: 1816.0694
  auroc: 0.5468
  leaks: 0
tuned_on: none
reported:
  egress: none
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 92.9
  disk_mb: 20.1
  embedder_cached: true
