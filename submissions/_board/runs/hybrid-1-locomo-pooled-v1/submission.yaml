format: 1
manifest:
  name: locomo-pooled-v1
  sha256: 86a44bbdab07b0f6ddeedb117ed2d4880ab639b3af09477b8623573d0367e418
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
  ndcg@10: 0.3919
  ndcg@5: 0.3586
  recall@5: 0.4595
  recall@10: 0.5578
  mrr: 0.3696
  success@5: 0.518
  complete@10: 0.5049
tuned_on: this-manifest
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 106.188
  query_ms_p50: 34.004
