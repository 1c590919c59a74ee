# A fixture, not an entry.
format: 1
manifest:
  name: stored-v1
  sha256: 023a35a0f3bab0042cdfde50dc0e667f7f48eedcbaa820d9e2c48914299420cd
submitter: alice
system:
  name: overlap
  version: "1.10"
  url: https://example.invalid
  licence: MIT
  description: A fixture.
  config:
    depth: 5
  capabilities:
    tenants: native
    delete: adapter
    as_of: unsupported
  cites: item
  source:
    folder: submissions/alice/systems/overlap
    sha256: eef1018c92fedb6dee7be197fbe28fecabd69fa9efea966d0e0a07d98968dcef
scores:
  ndcg@5: 0.9237
  recall@5: 0.9375
  mrr: 0.9375
  success@1: 0.9375
  complete@5: 0.9375
  precedence@5: 0.9375
  clean@5: 0.9375
  selective@5: 0.9375
  utility@5: 0.875
  false_answer: 0.0
  false_abstain: 0.0
  verdicts@5: 0.9167
  leaks: 0
tuned_on: dev
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 0.003
  query_ms_p50: 0.313
