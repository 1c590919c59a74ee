format: 1
manifest:
  name: stress-v1
  sha256: 62157a85fe8144c838c5bbf250b12933e99a257b56b7c01281f029e575f51448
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
  precedence@5: 0.2708
  complete@5: 0.65
  ndcg@10: 0.6344
  recall@5: 0.7612
  mrr: 0.5994
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 463.033
  query_ms_p50: 49.359
