format: 1
manifest:
  name: locomo-session-v1
  sha256: e0794dcc06e0bad7270adbc16e4d109d183355c596cef2423dbdb69d957e6e6f
submitter: _board
system:
  name: mempalace
  version: 3.11.0
  url: https://github.com/MemPalace/mempalace
  licence: MIT
  description: Run by the board, not by MemPalace's makers. Each item is filed whole as one drawer and
    found by search_memories, MemPalace's blend of vectors and BM25; mining, closets and the knowledge
    graph are not used.
  config:
    embedder: Xenova/all-MiniLM-L6-v2
    truncation: 256 word pieces
    mode: one verbatim drawer an item, Chroma backend
    ranking: 'search_memories defaults: vector candidates, reranked with BM25'
    tenancy: a wing each
    time: known_as_of bounds filed_at; as_of and validity are ignored
  capabilities:
    tenants: native
    delete: native
    as_of: adapter
    abstain: unsupported
    conflict: unsupported
  cites: item
  source:
    folder: submissions/_board/systems/mempalace
    sha256: 8f9d3ba4f0bb9519133a2c140ce443d9c4f150f646353663b8c7b04f9ab3e80a
scores:
  ndcg@10: 0.7642
  ndcg@5: 0.7331
  recall@5: 0.8274
  recall@10: 0.9136
  mrr: 0.7342
  success@5: 0.8756
  complete@10: 0.8735
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 52.022
  query_ms_p50: 57.815
