format: 1
manifest:
  name: locomo-tenants-v1
  sha256: 9d87b2ad9f46e2d442e17f0789443c352cf32e41524ab2a1960f8e647394ac71
submitter: _board
system:
  name: dense
  version: "1"
  licence: MIT
  description: 'The board''s baseline: exact cosine search over the vectors of Xenova/all-MiniLM-L6-v2.'
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
    abstain: unsupported
    conflict: unsupported
  cites: item
  source:
    baseline: dense
scores:
  clean@10: 0.4069
  leaks: 0
  leaking_clusters: 0.0
  ndcg@10: 0.3124
  recall@10: 0.4553
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 101.144
  query_ms_p50: 10.41
