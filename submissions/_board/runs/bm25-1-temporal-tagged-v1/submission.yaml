format: 1
manifest:
  name: temporal-tagged-v1
  sha256: eea06e4e1f04bd13288f4886158b3cc145541509d225d481121971d319cc971a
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
  precedence@5: 0.2686
  complete@5: 0.5333
  ndcg@10: 0.4211
  recall@5: 0.5333
  mrr: 0.3258
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 0.025
  query_ms_p50: 0.216
