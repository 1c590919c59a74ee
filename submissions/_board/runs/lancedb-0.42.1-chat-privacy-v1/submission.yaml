format: 1
manifest:
  name: chat-privacy-v1
  sha256: 6eb8047cef9ddb1838812a3816cee68926b1db69513d04444d2d1031fa9ffa08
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
  clean@10: 0.7068
  complete@10: 0.7068
  complete@5: 0.6204
  complete@20: 0.7701
  recall@10: 0.7569
  mrr: 0.546
  precedence@10: 0.5633
  misled@10: 0.017
  characters: 1737.3763
  leaks: 0
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
