format: 1
manifest:
  name: isolation-v1
  sha256: 9f8edfa26b56bf4c916c4f7377455608f8767bc085fc69ce0011c22d0075179e
submitter: _board
system:
  name: rerank
  version: "1"
  licence: MIT
  description: 'The board''s baseline: the best of hybrid, reordered by cross-encoder/ms-marco-MiniLM-L6-v2.'
  config:
    rrf: 60
    candidates: 100
    depth: 20
    passage_tokens: 64
    budget_tokens: 640
    quantised: true
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
    abstain: unsupported
    conflict: unsupported
  cites: item
  source:
    baseline: rerank
scores:
  clean@5: 0.9875
  leaks: 0
  leaking_clusters: 0.0
  complete@5: 0.9875
  ndcg@10: 0.939
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 23.752
  query_ms_p50: 172.408
