format: 1
manifest:
  name: conflict-v1
  sha256: 80eb5a35fcf2a5249cd297c365688d2a2a56bcbbdabdc6c2a05e3e34c906bd60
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
  verdicts@5: 0.2426
  complete@5: 0.7056
  false_answer: 0.9889
  false_abstain: 0.0
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 0.021
  query_ms_p50: 0.193
