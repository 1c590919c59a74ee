# A fixture, not an entry.
format: 1
manifest:
  name: stored-v1
  sha256: 023a35a0f3bab0042cdfde50dc0e667f7f48eedcbaa820d9e2c48914299420cd
submitter: bob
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
  ndcg@5: 0.3487
  recall@5: 0.5208
  mrr: 0.3563
  success@1: 0.25
  complete@5: 0.375
  precedence@5: 0.375
  clean@5: 0.375
  selective@5: 0.0
  utility@5: -0.625
  false_answer: 1.0
  false_abstain: 0.0
  verdicts@5: 0.1667
  leaks: 0
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 0.009
  query_ms_p50: 0.256
