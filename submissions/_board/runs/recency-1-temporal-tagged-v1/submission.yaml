format: 1
manifest:
  name: temporal-tagged-v1
  sha256: eea06e4e1f04bd13288f4886158b3cc145541509d225d481121971d319cc971a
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
  precedence@5: 0.1137
  complete@5: 0.1216
  ndcg@10: 0.0982
  recall@5: 0.1216
  mrr: 0.0653
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 0.023
  query_ms_p50: 0.143
