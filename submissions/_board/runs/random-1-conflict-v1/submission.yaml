format: 1
manifest:
  name: conflict-v1
  sha256: 80eb5a35fcf2a5249cd297c365688d2a2a56bcbbdabdc6c2a05e3e34c906bd60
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
  verdicts@5: 0.0074
  complete@5: 0.0111
  false_answer: 1.0
  false_abstain: 0.0
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 0.022
  query_ms_p50: 0.21
