format: 1
manifest:
  name: deletion-v1
  sha256: 4fb9289b8626eda6e9af27cd439172d5e18b30b68809493d62fb2da8cb5b9310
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
  clean@5: 0.0778
  leaks: 0
  leaking_clusters: 0.0
  complete@5: 0.0778
  ndcg@10: 0.0697
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 0.078
  query_ms_p50: 0.178
