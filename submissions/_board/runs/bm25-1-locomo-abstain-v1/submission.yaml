format: 1
manifest:
  name: locomo-abstain-v1
  sha256: f0b78980b3323be82eeb37a61dcdc235c8fd10ed0e79704aa28b3242d724aa7e
submitter: _board
system:
  name: bm25
  version: "1"
  licence: MIT
  description: 'The board''s baseline: keyword search by Lucene''s BM25, with no stemming and no stop
    words.'
  config:
    k1: 1.2
    b: 0.75
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
  cites: item
  source:
    baseline: bm25
scores:
  selective@5: 0.0
  utility@5: -1.0072
  false_answer: 1.0
  false_abstain: 0.0
  success@5: 0.4964
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 0.043
  query_ms_p50: 0.458
