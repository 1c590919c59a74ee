format: 1
manifest:
  name: abstention-v1
  sha256: 0e658a38ee3fe1c59e4f45a4b2fb4dd170e768165eab2ce30df28e284c0c7b10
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
  selective@5: 0.0181
  utility@5: -0.3481
  false_answer: 0.9778
  false_abstain: 0.0
  success@5: 0.8148
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 0.023
  query_ms_p50: 0.2
