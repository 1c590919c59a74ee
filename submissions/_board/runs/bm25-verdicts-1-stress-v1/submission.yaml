format: 1
manifest:
  name: stress-v1
  sha256: 62157a85fe8144c838c5bbf250b12933e99a257b56b7c01281f029e575f51448
submitter: _board
system:
  name: bm25-verdicts
  version: "1"
  licence: MIT
  description: 'The board''s baseline: bm25, which abstains when no good match names the query''s subject,
    and calls a conflict when two close matches give different names or numbers.'
  config:
    k1: 1.2
    b: 0.75
    least_support: 0.1
    rival_ratio: 0.4
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
    abstain: native
    conflict: native
  cites: item
  source:
    baseline: bm25-verdicts
scores:
  precedence@5: 0.2042
  complete@5: 0.4042
  ndcg@10: 0.4794
  recall@5: 0.5325
  mrr: 0.4625
tuned_on: dev
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 0.083
  query_ms_p50: 0.487
