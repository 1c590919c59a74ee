format: 1
manifest:
  name: temporal-v1
  sha256: 9b2b1a45278be1a3ea2d19dc4587a46aa6d8945c0b10540e8da816838509fd29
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
  ingest_s: 0.022
  query_ms_p50: 0.218
