# A fixture, not an entry.
format: 1
shard: 2
of: 2
manifest:
  name: stored-v1
  sha256: 023a35a0f3bab0042cdfde50dc0e667f7f48eedcbaa820d9e2c48914299420cd
submitter: alice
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
  egress: none
  usage:
    llm_calls: 0
    tokens: 0
    cost_usd: 0.0
