format: 1
manifest:
  name: locomo-session-v1
  sha256: e0794dcc06e0bad7270adbc16e4d109d183355c596cef2423dbdb69d957e6e6f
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
  ndcg@10: 0.425
  ndcg@5: 0.3734
  recall@5: 0.4712
  recall@10: 0.6221
  mrr: 0.3806
  success@5: 0.518
  complete@10: 0.5736
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 49.991
  query_ms_p50: 18.041
