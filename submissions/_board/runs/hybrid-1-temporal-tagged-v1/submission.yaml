format: 1
manifest:
  name: temporal-tagged-v1
  sha256: eea06e4e1f04bd13288f4886158b3cc145541509d225d481121971d319cc971a
submitter: _board
system:
  name: hybrid
  version: "1"
  licence: MIT
  description: 'The board''s baseline: the rankings of bm25 and dense, fused by reciprocal rank.'
  config:
    rrf: 60
    candidates: 0
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
    abstain: unsupported
    conflict: unsupported
  cites: item
  source:
    baseline: hybrid
scores:
  precedence@5: 0.2627
  complete@5: 0.7922
  ndcg@10: 0.5889
  recall@5: 0.7922
  mrr: 0.4669
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 24.406
  query_ms_p50: 13.437
