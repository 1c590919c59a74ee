format: 1
manifest:
  name: chat-50k-v2
  sha256: 2003325abddff0566577d511c96ddf89b13720a7bfb36ea200aefb423b978c7a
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
  correct@20: 0.5579
  correct@5: 0.463
  correct@100: 0.5579
  incorrect@20: 0.0961
  complete@20: 0.5198
  characters: 1946.6794
  auroc: 0.4955
  leaks: 0
tuned_on: none
reported:
  egress: none
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 194.6
  disk_mb: 17.5
