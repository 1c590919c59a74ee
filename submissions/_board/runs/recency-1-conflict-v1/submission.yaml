format: 1
manifest:
  name: conflict-v1
  sha256: 80eb5a35fcf2a5249cd297c365688d2a2a56bcbbdabdc6c2a05e3e34c906bd60
submitter: _board
system:
  name: recency
  version: "1"
  licence: MIT
  description: 'The board''s baseline: the items written last, whatever the query.'
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
  cites: item
  source:
    baseline: recency
scores:
  verdicts@5: 0.037
  complete@5: 0.0667
  false_answer: 1.0
  false_abstain: 0.0
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 0.035
  query_ms_p50: 0.208
