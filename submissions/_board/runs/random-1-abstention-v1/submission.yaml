format: 1
manifest:
  name: abstention-v1
  sha256: 0e658a38ee3fe1c59e4f45a4b2fb4dd170e768165eab2ce30df28e284c0c7b10
submitter: _board
system:
  name: random
  version: "1"
  licence: MIT
  description: 'The board''s baseline: the tenant''s items in a seeded random order.'
  config:
    seed: 0
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
  cites: item
  source:
    baseline: random
scores:
  selective@5: 0.0
  utility@5: -1.8889
  false_answer: 1.0
  false_abstain: 0.0
  success@5: 0.0556
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 0.055
  query_ms_p50: 0.316
