format: 1
manifest:
  name: chat-2m-v1
  sha256: 32b9063f2cc97e1cdac4bae04964f60e7d5fa5e803b6998fffd0594d19eced7e
submitter: _board
system:
  name: lancedb-fts
  version: 0.42.1
  url: https://github.com/lancedb/lancedb
  licence: Apache-2.0
  description: Run by the board, not by LanceDB's makers. An embedded table and its full-text search alone,
    which is BM25 over stems, with no embedder.
  config:
    mode: full-text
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
  complete@10: 0.2019
  complete@5: 0.1481
  complete@20: 0.2269
  recall@10: 0.2593
  mrr: 0.1981
  precedence@10: 0.1615
  misled@10: 0.1635
  characters: 1364.2726
  leaks: 0
  selective@10: 0.0
  false_answer: 1.0
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
