format: 1
manifest:
  name: chat-privacy-v1
  sha256: 6eb8047cef9ddb1838812a3816cee68926b1db69513d04444d2d1031fa9ffa08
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
  clean@10: 0.7145
  complete@10: 0.7145
  complete@5: 0.6327
  complete@20: 0.7608
  recall@10: 0.7654
  mrr: 0.5464
  precedence@10: 0.571
  misled@10: 0.0154
  characters: 1897.928
  leaks: 0
tuned_on: none
reported:
  egress: none
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 127.6
  disk_mb: 11.6
  embedder_cached: true
  refused_writes: 26
