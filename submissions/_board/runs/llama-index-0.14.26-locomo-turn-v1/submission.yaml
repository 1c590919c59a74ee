format: 1
manifest:
  name: locomo-turn-v1
  sha256: 64f41b9ac409c7fe733eb1f5453612dbc075dd52c4f3da46c508d8d7b631dcad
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
  ndcg@10: 0.3124
  ndcg@5: 0.2819
  recall@5: 0.3675
  recall@10: 0.4553
  mrr: 0.2941
  success@5: 0.4226
  complete@10: 0.4069
tuned_on: none
reported:
  egress: none
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 169.0
  disk_mb: 6.8
  embedder_cached: true
