format: 1
manifest:
  name: locomo-tenants-v1
  sha256: 9d87b2ad9f46e2d442e17f0789443c352cf32e41524ab2a1960f8e647394ac71
submitter: _board
system:
  name: hybrid
  version: "1"
  licence: MIT
  description: 'The board''s baseline: the rankings of bm25 and dense, fused by reciprocal rank.'
  config:
    rrf: 60
    candidates: 0
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
    abstain: unsupported
    conflict: unsupported
  cites: item
  source:
    baseline: hybrid
scores:
  clean@10: 0.5336
  leaks: 0
  leaking_clusters: 0.0
  ndcg@10: 0.4144
  recall@10: 0.5887
tuned_on: this-manifest
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 88.514
  query_ms_p50: 9.538
