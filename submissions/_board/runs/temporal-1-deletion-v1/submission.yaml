format: 1
manifest:
  name: deletion-v1
  sha256: 4fb9289b8626eda6e9af27cd439172d5e18b30b68809493d62fb2da8cb5b9310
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
  clean@5: 0.7741
  leaks: 0
  leaking_clusters: 0.0
  complete@5: 0.7741
  ndcg@10: 0.6664
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 22.414
  query_ms_p50: 13.192
