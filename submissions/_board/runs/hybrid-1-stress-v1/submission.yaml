format: 1
manifest:
  name: stress-v1
  sha256: 62157a85fe8144c838c5bbf250b12933e99a257b56b7c01281f029e575f51448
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
  precedence@5: 0.2444
  complete@5: 0.5972
  ndcg@10: 0.6127
  recall@5: 0.7148
  mrr: 0.579
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 128.215
  query_ms_p50: 18.793
