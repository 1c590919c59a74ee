format: 1
manifest:
  name: locomo-pooled-v1
  sha256: 86a44bbdab07b0f6ddeedb117ed2d4880ab639b3af09477b8623573d0367e418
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
  ndcg@10: 0.3764
  ndcg@5: 0.3481
  recall@5: 0.4338
  recall@10: 0.5147
  mrr: 0.3575
  success@5: 0.4866
  complete@10: 0.467
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
