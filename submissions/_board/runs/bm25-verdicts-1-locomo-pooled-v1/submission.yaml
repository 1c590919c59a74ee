format: 1
manifest:
  name: locomo-pooled-v1
  sha256: 86a44bbdab07b0f6ddeedb117ed2d4880ab639b3af09477b8623573d0367e418
submitter: _board
system:
  name: bm25-verdicts
  version: "1"
  licence: MIT
  description: 'The board''s baseline: bm25, which abstains when no good match names the query''s subject,
    and calls a conflict when two close matches give different names or numbers.'
  config:
    k1: 1.2
    b: 0.75
    least_support: 0.1
    rival_ratio: 0.4
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
    abstain: native
    conflict: native
  cites: item
  source:
    baseline: bm25-verdicts
scores:
  ndcg@10: 0.3639
  ndcg@5: 0.3433
  recall@5: 0.4155
  recall@10: 0.4762
  mrr: 0.352
  success@5: 0.4572
  complete@10: 0.4357
tuned_on: dev
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 0.057
  query_ms_p50: 3.954
