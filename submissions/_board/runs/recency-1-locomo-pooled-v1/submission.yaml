format: 1
manifest:
  name: locomo-pooled-v1
  sha256: 86a44bbdab07b0f6ddeedb117ed2d4880ab639b3af09477b8623573d0367e418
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
  ndcg@10: 0.0002
  ndcg@5: 0.0
  recall@5: 0.0
  recall@10: 0.0007
  mrr: 0.0002
  success@5: 0.0
  complete@10: 0.0007
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 0.04
  query_ms_p50: 0.218
