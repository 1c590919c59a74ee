format: 1
manifest:
  name: locomo-turn-v1
  sha256: 64f41b9ac409c7fe733eb1f5453612dbc075dd52c4f3da46c508d8d7b631dcad
submitter: _board
system:
  name: hybrid-100
  version: "1"
  licence: MIT
  description: 'The board''s baseline: the rankings of bm25 and dense, fused by reciprocal rank.'
  config:
    rrf: 60
    candidates: 100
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
  ndcg@10: 0.3995
  ndcg@5: 0.3687
  recall@5: 0.4594
  recall@10: 0.5479
  mrr: 0.3844
  success@5: 0.5219
  complete@10: 0.4944
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 80.154
  query_ms_p50: 11.077
