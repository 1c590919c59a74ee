format: 1
manifest:
  name: temporal-v1
  sha256: 9b2b1a45278be1a3ea2d19dc4587a46aa6d8945c0b10540e8da816838509fd29
submitter: _board
system:
  name: hierarchical
  version: "1"
  licence: MIT
  description: 'The board''s baseline: dense search within the nearest blocks of neighbouring items.'
  config:
    block_items: 8
    blocks: 5
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
    abstain: unsupported
    conflict: unsupported
  cites: item
  source:
    baseline: hierarchical
scores:
  precedence@5: 0.2745
  complete@5: 0.8588
  ndcg@10: 0.5906
  recall@5: 0.8588
  mrr: 0.4905
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 28.429
  query_ms_p50: 14.869
