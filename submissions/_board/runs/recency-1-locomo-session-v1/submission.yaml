format: 1
manifest:
  name: locomo-session-v1
  sha256: e0794dcc06e0bad7270adbc16e4d109d183355c596cef2423dbdb69d957e6e6f
submitter: _board
system:
  name: recency
  version: "1"
  licence: MIT
  description: 'The board''s baseline: the items written last, whatever the query.'
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
  cites: item
  source:
    baseline: recency
scores:
  ndcg@10: 0.1807
  ndcg@5: 0.1193
  recall@5: 0.2033
  recall@10: 0.3885
  mrr: 0.1239
  success@5: 0.2342
  complete@10: 0.3505
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 0.023
  query_ms_p50: 0.223
