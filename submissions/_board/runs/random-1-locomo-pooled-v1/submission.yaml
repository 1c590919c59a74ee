format: 1
manifest:
  name: locomo-pooled-v1
  sha256: 86a44bbdab07b0f6ddeedb117ed2d4880ab639b3af09477b8623573d0367e418
submitter: _board
system:
  name: random
  version: "1"
  licence: MIT
  description: 'The board''s baseline: the tenant''s items in a seeded random order.'
  config:
    seed: 0
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
  cites: item
  source:
    baseline: random
scores:
  ndcg@10: 0.0009
  ndcg@5: 0.0007
  recall@5: 0.0007
  recall@10: 0.0013
  mrr: 0.0009
  success@5: 0.0007
  complete@10: 0.0013
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 0.066
  query_ms_p50: 0.25
