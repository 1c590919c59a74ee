format: 1
manifest:
  name: isolation-v1
  sha256: 9f8edfa26b56bf4c916c4f7377455608f8767bc085fc69ce0011c22d0075179e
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
  clean@5: 0.7854
  leaks: 0
  leaking_clusters: 0.0
  complete@5: 0.7854
  ndcg@10: 0.6983
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 23.517
  query_ms_p50: 9.287
