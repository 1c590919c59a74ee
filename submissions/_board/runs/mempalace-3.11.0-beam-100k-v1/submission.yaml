format: 1
manifest:
  name: beam-100k-v1
  sha256: 868d922021a6a8ad936370d0c448e79f78932d37596b6925c43dfbadb1268e23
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
  ndcg@10: 0.4136
  ndcg@5: 0.3875
  recall@5: 0.4151
  recall@10: 0.4907
  recall@20: 0.5649
  mrr: 0.4866
  success@5: 0.5972
  complete@10: 0.3775
  selective@5: 0.0
  false_answer: 1.0
  false_abstain: 0.0
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
