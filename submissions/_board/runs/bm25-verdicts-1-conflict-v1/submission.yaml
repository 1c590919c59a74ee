format: 1
manifest:
  name: conflict-v1
  sha256: 80eb5a35fcf2a5249cd297c365688d2a2a56bcbbdabdc6c2a05e3e34c906bd60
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
  verdicts@5: 0.437
  complete@5: 0.7056
  false_answer: 0.7
  false_abstain: 0.05
tuned_on: dev
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 0.028
  query_ms_p50: 0.391
