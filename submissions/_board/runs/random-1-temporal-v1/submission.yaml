format: 1
manifest:
  name: temporal-v1
  sha256: 9b2b1a45278be1a3ea2d19dc4587a46aa6d8945c0b10540e8da816838509fd29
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
  precedence@5: 0.0725
  complete@5: 0.0824
  ndcg@10: 0.0711
  recall@5: 0.0824
  mrr: 0.048
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 0.031
  query_ms_p50: 0.219
