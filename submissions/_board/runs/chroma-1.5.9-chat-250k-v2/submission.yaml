format: 1
manifest:
  name: chat-250k-v2
  sha256: 15be91709631a1aa0ae1f8fc88363607f37bc50519020160c1dd549c2713622b
submitter: _board
system:
  name: chroma
  version: 1.5.9
  url: https://github.com/chroma-core/chroma
  licence: Apache-2.0
  description: Run by the board, not by Chroma's makers. An embedded collection on disk, searched by vector
    similarity, with metadata filters for the tenant and the time of writing.
  config:
    mode: vector search (HNSW, cosine)
    store: PersistentClient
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
    folder: submissions/_board/systems/chroma-3
    sha256: 327dfa321832ead8af67ab11411a2d0e88964659bde834ddb2b16c105ef8481e
scores:
  correct@20: 0.4676
  correct@5: 0.3843
  correct@100: 0.4676
  incorrect@20: 0.169
  complete@20: 0.4048
  characters: 1811.6007
  auroc: 0.5509
  leaks: 0
tuned_on: none
reported:
  egress: none
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 281.1
  disk_mb: 27.2
  embedder_cached: true
