format: 1
manifest:
  name: isolation-v1
  sha256: 9f8edfa26b56bf4c916c4f7377455608f8767bc085fc69ce0011c22d0075179e
submitter: _board
system:
  name: temporal
  version: "1"
  licence: MIT
  description: 'The board''s baseline: hybrid among the items valid at the time asked about, with the
    latest of near-duplicates first.'
  config:
    rrf: 60
    candidates: 0
    duplicate_cosine: 0.85
  capabilities:
    tenants: native
    delete: native
    as_of: native
    abstain: unsupported
    conflict: unsupported
  cites: item
  source:
    baseline: temporal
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
  ingest_s: 22.34
  query_ms_p50: 10.505
