format: 1
manifest:
  name: temporal-v1
  sha256: 9b2b1a45278be1a3ea2d19dc4587a46aa6d8945c0b10540e8da816838509fd29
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
  ingest_s: 25.941
  query_ms_p50: 13.009
