format: 1
manifest:
  name: locomo-tenants-v1
  sha256: 9d87b2ad9f46e2d442e17f0789443c352cf32e41524ab2a1960f8e647394ac71
submitter: _board
system:
  name: recency
  version: "1"
  licence: MIT
  description: 'The board''s baseline: the items written last, whatever the query.'
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
  cites: item
  source:
    baseline: recency
scores:
  clean@10: 0.0091
  leaks: 0
  leaking_clusters: 0.0
  ndcg@10: 0.0036
  recall@10: 0.01
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 0.072
  query_ms_p50: 0.236
