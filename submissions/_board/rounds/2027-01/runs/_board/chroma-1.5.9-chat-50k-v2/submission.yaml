format: 1
manifest:
  name: round-2027-01
  sha256: 600318a3b504b9132cdf14e91a3d6f1e3b5e83d5728599741bc80f0a6f56b79d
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
  correct@20: 0.5448
  correct@5: 0.4444
  correct@100: 0.5448
  incorrect@20: 0.1003
  complete@20: 0.5097
  characters: 1652.8441
  auroc: 0.5259
  leaks: 0
tuned_on: none
reported:
  ingest_s: 142.625
  query_ms_p50: 22.697
  query_ms_p95: 29.737
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 153.8
  disk_mb: 6.2
