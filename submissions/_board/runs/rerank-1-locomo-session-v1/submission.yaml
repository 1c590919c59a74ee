format: 1
manifest:
  name: locomo-session-v1
  sha256: e0794dcc06e0bad7270adbc16e4d109d183355c596cef2423dbdb69d957e6e6f
submitter: _board
system:
  name: rerank
  version: "1"
  licence: MIT
  description: 'The board''s baseline: the best of hybrid, reordered by cross-encoder/ms-marco-MiniLM-L6-v2.'
  config:
    rrf: 60
    candidates: 100
    depth: 20
    passage_tokens: 64
    budget_tokens: 640
    quantised: true
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
    abstain: unsupported
    conflict: unsupported
  cites: item
  source:
    baseline: rerank
scores:
  ndcg@10: 0.7674
  ndcg@5: 0.7407
  recall@5: 0.7954
  recall@10: 0.8693
  mrr: 0.7566
  success@5: 0.8427
  complete@10: 0.8295
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 58.946
  query_ms_p50: 377.063
