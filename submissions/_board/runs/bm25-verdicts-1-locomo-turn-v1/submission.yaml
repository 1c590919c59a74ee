format: 1
manifest:
  name: locomo-turn-v1
  sha256: 64f41b9ac409c7fe733eb1f5453612dbc075dd52c4f3da46c508d8d7b631dcad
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
  ndcg@10: 0.3911
  ndcg@5: 0.3655
  recall@5: 0.4474
  recall@10: 0.5226
  mrr: 0.3741
  success@5: 0.4964
  complete@10: 0.4762
tuned_on: dev
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 0.061
  query_ms_p50: 0.79
