format: 1
manifest:
  name: locomo-turn-v1
  sha256: 64f41b9ac409c7fe733eb1f5453612dbc075dd52c4f3da46c508d8d7b631dcad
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
  ndcg@10: 0.5398
  ndcg@5: 0.5289
  recall@5: 0.5707
  recall@10: 0.6021
  mrr: 0.5576
  success@5: 0.6421
  complete@10: 0.5434
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 87.968
  query_ms_p50: 209.848
