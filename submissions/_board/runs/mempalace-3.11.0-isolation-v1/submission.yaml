format: 1
manifest:
  name: isolation-v1
  sha256: 9f8edfa26b56bf4c916c4f7377455608f8767bc085fc69ce0011c22d0075179e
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
  clean@5: 0.925
  leaks: 0
  leaking_clusters: 0.0
  complete@5: 0.925
  ndcg@10: 0.7529
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 82.321
  query_ms_p50: 32.047
