format: 1
manifest:
  name: locomo-tenants-v1
  sha256: 9d87b2ad9f46e2d442e17f0789443c352cf32e41524ab2a1960f8e647394ac71
submitter: _board
system:
  name: bm25
  version: "1"
  licence: MIT
  description: 'The board''s baseline: keyword search by Lucene''s BM25, with no stemming and no stop
    words.'
  config:
    k1: 1.2
    b: 0.75
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
  cites: item
  source:
    baseline: bm25
scores:
  clean@10: 0.4762
  leaks: 0
  leaking_clusters: 0.0
  ndcg@10: 0.3911
  recall@10: 0.5226
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 0.052
  query_ms_p50: 0.899
