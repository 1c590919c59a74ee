format: 1
manifest:
  name: stress-v1
  sha256: 62157a85fe8144c838c5bbf250b12933e99a257b56b7c01281f029e575f51448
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
  precedence@5: 0.3236
  complete@5: 0.7056
  ndcg@10: 0.7042
  recall@5: 0.8199
  mrr: 0.703
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 102.305
  query_ms_p50: 225.216
