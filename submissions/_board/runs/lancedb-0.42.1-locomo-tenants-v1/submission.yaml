format: 1
manifest:
  name: locomo-tenants-v1
  sha256: 9d87b2ad9f46e2d442e17f0789443c352cf32e41524ab2a1960f8e647394ac71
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
  clean@10: 0.5598
  leaks: 0
  leaking_clusters: 0.0
  ndcg@10: 0.422
  recall@10: 0.6186
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
