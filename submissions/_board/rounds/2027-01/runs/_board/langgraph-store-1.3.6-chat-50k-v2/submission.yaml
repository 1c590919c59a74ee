format: 1
manifest:
  name: round-2027-01
  sha256: 600318a3b504b9132cdf14e91a3d6f1e3b5e83d5728599741bc80f0a6f56b79d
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
  correct@20: 0.5448
  correct@5: 0.4444
  correct@100: 0.5448
  incorrect@20: 0.1003
  complete@20: 0.5097
  characters: 1652.6836
  auroc: 0.5259
  leaks: 0
tuned_on: none
reported:
  ingest_s: 117.092
  query_ms_p50: 17.818
  query_ms_p95: 23.968
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 102.5
  disk_mb: 4.4
