format: 1
manifest:
  name: locomo-abstain-v1
  sha256: f0b78980b3323be82eeb37a61dcdc235c8fd10ed0e79704aa28b3242d724aa7e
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
  selective@5: 0.258
  utility@5: -0.435
  false_answer: 0.4774
  false_abstain: 0.0549
  success@5: 0.4964
tuned_on: dev
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 0.049
  query_ms_p50: 0.687
