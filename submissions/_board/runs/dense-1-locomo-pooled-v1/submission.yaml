format: 1
manifest:
  name: locomo-pooled-v1
  sha256: 86a44bbdab07b0f6ddeedb117ed2d4880ab639b3af09477b8623573d0367e418
submitter: _board
system:
  name: dense
  version: "1"
  licence: MIT
  description: 'The board''s baseline: exact cosine search over the vectors of Xenova/all-MiniLM-L6-v2.'
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
    abstain: unsupported
    conflict: unsupported
  cites: item
  source:
    baseline: dense
scores:
  ndcg@10: 0.2957
  ndcg@5: 0.266
  recall@5: 0.346
  recall@10: 0.4317
  mrr: 0.279
  success@5: 0.3971
  complete@10: 0.3847
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 87.111
  query_ms_p50: 11.967
