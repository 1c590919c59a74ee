format: 1
manifest:
  name: locomo-turn-v1
  sha256: 64f41b9ac409c7fe733eb1f5453612dbc075dd52c4f3da46c508d8d7b631dcad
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
  ndcg@10: 0.4144
  ndcg@5: 0.3796
  recall@5: 0.4869
  recall@10: 0.5887
  mrr: 0.3921
  success@5: 0.5493
  complete@10: 0.5336
tuned_on: this-manifest
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 117.834
  query_ms_p50: 14.494
