format: 1
manifest:
  name: round-2027-01
  sha256: 600318a3b504b9132cdf14e91a3d6f1e3b5e83d5728599741bc80f0a6f56b79d
submitter: _board
system:
  name: mempalace
  version: 3.11.0
  url: https://github.com/MemPalace/mempalace
  licence: MIT
  description: Run by the board, not by MemPalace's makers. Items are filed verbatim by its tool add_drawer,
    and found by its blend of vectors and BM25. Mining, closets and the knowledge graph are not used.
  config:
    chunk_chars: 800
    mode: verbatim drawers; vector candidates, reranked with BM25
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
    known_as_of: adapter
    abstain: unsupported
    conflict: unsupported
    persist: native
    concurrent: unsupported
  cites: item
  source:
    folder: submissions/_board/systems/mempalace-3
    sha256: 01f060e7da93bc3b8becb43d6ead5439377572a351770d48b29fbf38f5662032
scores:
  correct@20: 0.5448
  correct@5: 0.3997
  correct@100: 0.5478
  incorrect@20: 0.0972
  complete@20: 0.545
  characters: 2133.0448
  auroc: 0.5303
  leaks: 0
tuned_on: none
reported:
  ingest_s: 550.54
  query_ms_p50: 39.756
  query_ms_p95: 51.72
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 162.1
  disk_mb: 14.2
  refused_writes: 4825
