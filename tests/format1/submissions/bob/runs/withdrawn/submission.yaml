# A fixture, not an entry.
format: 1
manifest:
  name: stored-v1
  sha256: 023a35a0f3bab0042cdfde50dc0e667f7f48eedcbaa820d9e2c48914299420cd
submitter: bob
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
  source: none
scores:
  ndcg@5: 0.1487
  recall@5: 0.2083
  mrr: 0.2052
  success@1: 0.0
  complete@5: 0.0
  precedence@5: 0.0
  clean@5: 0.0
  selective@5: 0.0
  utility@5: -1.0
  false_answer: 1.0
  false_abstain: 0.0
  verdicts@5: 0.0
  leaks: 0
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 0.006
  query_ms_p50: 0.181
