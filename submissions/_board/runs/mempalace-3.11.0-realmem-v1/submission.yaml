format: 1
manifest:
  name: realmem-v1
  sha256: e53723b8af167373a8295cd6add780218f4126785b792cec7ba5cfa8c3ad3b71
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
  ndcg@10: 0.5429
  ndcg@5: 0.4934
  recall@5: 0.6046
  recall@10: 0.7372
  mrr: 0.5189
  success@5: 0.7138
  complete@10: 0.6424
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
