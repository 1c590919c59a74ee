format: 1
manifest:
  name: abstention-v1
  sha256: 0e658a38ee3fe1c59e4f45a4b2fb4dd170e768165eab2ce30df28e284c0c7b10
submitter: _board
system:
  name: bm25-verdicts
  version: "1"
  licence: MIT
  description: 'The board''s baseline: bm25, which abstains when no good match names the query''s subject,
    and calls a conflict when two close matches give different names or numbers.'
  config:
    k1: 1.2
    b: 0.75
    least_support: 0.1
    rival_ratio: 0.4
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
    abstain: native
    conflict: native
  cites: item
  source:
    baseline: bm25-verdicts
scores:
  selective@5: 0.5108
  utility@5: 0.3407
  false_answer: 0.3556
  false_abstain: 0.1111
  success@5: 0.8148
tuned_on: dev
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 0.03
  query_ms_p50: 0.294
