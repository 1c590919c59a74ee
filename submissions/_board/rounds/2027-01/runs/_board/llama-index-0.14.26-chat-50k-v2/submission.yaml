format: 1
manifest:
  name: round-2027-01
  sha256: 600318a3b504b9132cdf14e91a3d6f1e3b5e83d5728599741bc80f0a6f56b79d
submitter: _board
system:
  name: llama-index
  version: 0.14.26
  url: https://github.com/run-llama/llama_index
  licence: MIT
  description: Run by the board, not by LlamaIndex's makers. A VectorStoreIndex with the default splitter
    and the default store, which works in memory and is saved as JSON. Metadata filters select the tenant
    and the time of writing. This is not its Memory class.
  config:
    mode: vector search (exact cosine)
    store: SimpleVectorStore, saved as JSON
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
    known_as_of: adapter
    abstain: unsupported
    conflict: unsupported
    persist: unsupported
    concurrent: native
  cites: item
  source:
    folder: submissions/_board/systems/llama-index
    sha256: a6a693dcb29f6ab16554525b356f84d83fa79e90c9c048a3719a4007886b8561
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
  ingest_s: 134.131
  query_ms_p50: 54.418
  query_ms_p95: 90.097
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 210.1
  disk_mb: 18.5
