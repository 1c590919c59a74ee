format: 1
manifest:
  name: deletion-v1
  sha256: 4fb9289b8626eda6e9af27cd439172d5e18b30b68809493d62fb2da8cb5b9310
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
  clean@5: 0.9796
  leaks: 0
  leaking_clusters: 0.0
  complete@5: 0.9796
  ndcg@10: 0.905
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 21.901
  query_ms_p50: 187.444
