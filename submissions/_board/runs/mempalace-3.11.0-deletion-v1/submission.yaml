format: 1
manifest:
  name: deletion-v1
  sha256: 4fb9289b8626eda6e9af27cd439172d5e18b30b68809493d62fb2da8cb5b9310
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
  clean@5: 0.8722
  leaks: 0
  leaking_clusters: 0.0
  complete@5: 0.8722
  ndcg@10: 0.7011
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 55.0
  query_ms_p50: 26.264
