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
  description: Run by the board, not by MemPalace's makers. Items are filed verbatim, in its chunks, and
    found by its blend of vectors and BM25. Mining, closets and the knowledge graph are not used.
  config:
    embedder: Xenova/all-MiniLM-L6-v2
    chunk_chars: 800
    mode: verbatim drawers; vector candidates, reranked with BM25
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
    known_as_of: adapter
    abstain: unsupported
    conflict: unsupported
  cites: item
  source:
    folder: submissions/_board/systems/mempalace-2
    sha256: 40525489e2bb33c6637f94adccac86702711c06a614ecc678c361088ecc679cd
scores:
  clean@10: 0.7145
  complete@10: 0.7145
  complete@5: 0.6327
  complete@20: 0.7608
  recall@10: 0.7654
  mrr: 0.5454
  precedence@10: 0.571
  misled@10: 0.0154
  characters: 1676.5492
  leaks: 0
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
