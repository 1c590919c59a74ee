format: 1
manifest:
  name: temporal-v1
  sha256: 9b2b1a45278be1a3ea2d19dc4587a46aa6d8945c0b10540e8da816838509fd29
submitter: _board
system:
  name: rerank
  version: "1"
  licence: MIT
  description: 'The board''s baseline: the best of hybrid, reordered by cross-encoder/ms-marco-MiniLM-L6-v2.'
  config:
    rrf: 60
    candidates: 100
    depth: 20
    passage_tokens: 64
    budget_tokens: 640
    quantised: true
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
    abstain: unsupported
    conflict: unsupported
  cites: item
  source:
    baseline: rerank
scores:
  precedence@5: 0.3137
  complete@5: 0.9333
  ndcg@10: 0.6617
  recall@5: 0.9333
  mrr: 0.5503
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 27.853
  query_ms_p50: 252.722
