format: 1
manifest:
  name: chat-250k-v2
  sha256: 15be91709631a1aa0ae1f8fc88363607f37bc50519020160c1dd549c2713622b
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
  correct@20: 0.4606
  correct@5: 0.3322
  correct@100: 0.4641
  incorrect@20: 0.1956
  complete@20: 0.4167
  characters: 2162.3866
  auroc: 0.5438
  leaks: 0
tuned_on: none
reported:
  egress: none
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 212.5
  disk_mb: 46.8
  embedder_cached: true
  refused_writes: 16348
