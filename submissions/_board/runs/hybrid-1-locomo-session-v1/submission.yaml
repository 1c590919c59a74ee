format: 1
manifest:
  name: locomo-session-v1
  sha256: e0794dcc06e0bad7270adbc16e4d109d183355c596cef2423dbdb69d957e6e6f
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
  ndcg@10: 0.6242
  ndcg@5: 0.5523
  recall@5: 0.6964
  recall@10: 0.9012
  mrr: 0.5544
  success@5: 0.7491
  complete@10: 0.8619
tuned_on: this-manifest
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 27.598
  query_ms_p50: 9.5
