format: 1
manifest:
  name: chat-250k-v2
  sha256: 15be91709631a1aa0ae1f8fc88363607f37bc50519020160c1dd549c2713622b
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
  peak_mb: 344.1
  disk_mb: 84.1
  embedder_cached: true
