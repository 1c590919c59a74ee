format: 1
manifest:
  name: temporal-tagged-v1
  sha256: eea06e4e1f04bd13288f4886158b3cc145541509d225d481121971d319cc971a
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
  precedence@5: 0.8765
  complete@5: 0.9824
  ndcg@10: 0.8577
  recall@5: 0.9824
  mrr: 0.8098
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 21.409
  query_ms_p50: 11.738
