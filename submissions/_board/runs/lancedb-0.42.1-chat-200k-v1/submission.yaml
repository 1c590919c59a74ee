format: 1
manifest:
  name: chat-200k-v1
  sha256: 11245bc955d0222bcc9aa3383e1f9f76ff00ccbbf8ca7a02861ea3a454af157e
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
  complete@10: 0.4471
  complete@5: 0.3317
  complete@20: 0.476
  recall@10: 0.5398
  mrr: 0.4004
  precedence@10: 0.3478
  misled@10: 0.1394
  characters: 1509.4583
  leaks: 0
  selective@10: 0.0
  false_answer: 1.0
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
