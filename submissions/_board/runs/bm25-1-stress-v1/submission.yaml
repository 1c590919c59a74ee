format: 1
manifest:
  name: stress-v1
  sha256: 62157a85fe8144c838c5bbf250b12933e99a257b56b7c01281f029e575f51448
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
  precedence@5: 0.2042
  complete@5: 0.4042
  ndcg@10: 0.4794
  recall@5: 0.5325
  mrr: 0.4625
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 0.075
  query_ms_p50: 0.272
