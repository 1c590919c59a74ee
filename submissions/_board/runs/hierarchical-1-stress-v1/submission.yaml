format: 1
manifest:
  name: stress-v1
  sha256: 62157a85fe8144c838c5bbf250b12933e99a257b56b7c01281f029e575f51448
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
  precedence@5: 0.2528
  complete@5: 0.5944
  ndcg@10: 0.5882
  recall@5: 0.7023
  mrr: 0.5893
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 91.835
  query_ms_p50: 12.506
