format: 1
manifest:
  name: stress-v1
  sha256: 62157a85fe8144c838c5bbf250b12933e99a257b56b7c01281f029e575f51448
submitter: _board
system:
  name: lancedb
  version: 0.42.1
  url: https://github.com/lancedb/lancedb
  licence: Apache-2.0
  description: 'Run by the board, not by LanceDB''s makers. An embedded table and its hybrid search: vectors
    and full text, fused by rank.'
  config:
    mode: hybrid
    embedder: Xenova/all-MiniLM-L6-v2
    truncation: 512 word pieces
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
    known_as_of: adapter
    abstain: unsupported
    conflict: unsupported
  cites: item
  source:
    folder: submissions/_board/systems/lancedb
    sha256: 637f93dc2b484a42a7a8a1577e0499dbd63d6c90e09e1ceb796c94398cece7a9
scores:
  precedence@5: 0.2694
  complete@5: 0.6333
  ndcg@10: 0.6382
  recall@5: 0.7407
  mrr: 0.613
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
