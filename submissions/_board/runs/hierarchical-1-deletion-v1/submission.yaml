format: 1
manifest:
  name: deletion-v1
  sha256: 4fb9289b8626eda6e9af27cd439172d5e18b30b68809493d62fb2da8cb5b9310
submitter: _board
system:
  name: hierarchical
  version: "1"
  licence: MIT
  description: 'The board''s baseline: dense search within the nearest blocks of neighbouring items.'
  config:
    block_items: 8
    blocks: 5
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
    abstain: unsupported
    conflict: unsupported
  cites: item
  source:
    baseline: hierarchical
scores:
  clean@5: 0.9333
  leaks: 0
  leaking_clusters: 0.0
  complete@5: 0.9333
  ndcg@10: 0.8829
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 23.489
  query_ms_p50: 11.829
