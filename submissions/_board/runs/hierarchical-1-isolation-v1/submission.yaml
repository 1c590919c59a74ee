format: 1
manifest:
  name: isolation-v1
  sha256: 9f8edfa26b56bf4c916c4f7377455608f8767bc085fc69ce0011c22d0075179e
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
  clean@5: 0.9812
  leaks: 0
  leaking_clusters: 0.0
  complete@5: 0.9812
  ndcg@10: 0.9414
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 29.796
  query_ms_p50: 12.34
