format: 1
manifest:
  name: chat-200k-v1
  sha256: 11245bc955d0222bcc9aa3383e1f9f76ff00ccbbf8ca7a02861ea3a454af157e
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
  complete@10: 0.3622
  complete@5: 0.2228
  complete@20: 0.4231
  recall@10: 0.4619
  mrr: 0.2763
  precedence@10: 0.2837
  misled@10: 0.1522
  characters: 1527.6532
  leaks: 0
  selective@10: 0.0
  false_answer: 1.0
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
