format: 1
manifest:
  name: locomo-turn-v1
  sha256: 64f41b9ac409c7fe733eb1f5453612dbc075dd52c4f3da46c508d8d7b631dcad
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
  ndcg@10: 0.0092
  ndcg@5: 0.0052
  recall@5: 0.0077
  recall@10: 0.02
  mrr: 0.0089
  success@5: 0.0118
  complete@10: 0.0157
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 0.055
  query_ms_p50: 0.276
