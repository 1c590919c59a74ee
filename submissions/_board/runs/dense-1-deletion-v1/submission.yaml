format: 1
manifest:
  name: deletion-v1
  sha256: 4fb9289b8626eda6e9af27cd439172d5e18b30b68809493d62fb2da8cb5b9310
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
  clean@5: 0.9704
  leaks: 0
  leaking_clusters: 0.0
  complete@5: 0.9704
  ndcg@10: 0.9114
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 22.222
  query_ms_p50: 12.464
