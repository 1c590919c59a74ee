format: 1
manifest:
  name: locomo-abstain-v1
  sha256: f0b78980b3323be82eeb37a61dcdc235c8fd10ed0e79704aa28b3242d724aa7e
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
  utility@5: -1.9765
  false_answer: 1.0
  false_abstain: 0.0
  success@5: 0.0118
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 0.044
  query_ms_p50: 0.227
