format: 1
manifest:
  name: chat-privacy-v1
  sha256: 6eb8047cef9ddb1838812a3816cee68926b1db69513d04444d2d1031fa9ffa08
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
  peak_mb: 175.4
  disk_mb: 7.0
  embedder_cached: true
