format: 1
manifest:
  name: locomo-session-v1
  sha256: e0794dcc06e0bad7270adbc16e4d109d183355c596cef2423dbdb69d957e6e6f
submitter: _board
system:
  name: temporal
  version: "1"
  licence: MIT
  description: 'The board''s baseline: hybrid among the items valid at the time asked about, with the
    latest of near-duplicates first.'
  config:
    rrf: 60
    candidates: 0
    duplicate_cosine: 0.85
  capabilities:
    tenants: native
    delete: native
    as_of: native
    abstain: unsupported
    conflict: unsupported
  cites: item
  source:
    baseline: temporal
scores:
  ndcg@10: 0.6219
  ndcg@5: 0.5502
  recall@5: 0.6963
  recall@10: 0.9005
  mrr: 0.5515
  success@5: 0.7496
  complete@10: 0.8609
tuned_on: this-manifest
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 45.794
  query_ms_p50: 16.11
