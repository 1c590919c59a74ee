format: 1
manifest:
  name: locomo-turn-v1
  sha256: 64f41b9ac409c7fe733eb1f5453612dbc075dd52c4f3da46c508d8d7b631dcad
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
  ndcg@10: 0.4136
  ndcg@5: 0.3789
  recall@5: 0.4845
  recall@10: 0.5863
  mrr: 0.3922
  success@5: 0.5467
  complete@10: 0.5317
tuned_on: this-manifest
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 80.192
  query_ms_p50: 10.625
