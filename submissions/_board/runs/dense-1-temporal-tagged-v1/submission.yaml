format: 1
manifest:
  name: temporal-tagged-v1
  sha256: eea06e4e1f04bd13288f4886158b3cc145541509d225d481121971d319cc971a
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
  precedence@5: 0.2843
  complete@5: 0.9392
  ndcg@10: 0.6433
  recall@5: 0.9392
  mrr: 0.5271
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 23.412
  query_ms_p50: 12.056
