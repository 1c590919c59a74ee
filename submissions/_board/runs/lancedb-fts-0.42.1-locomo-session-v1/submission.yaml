format: 1
manifest:
  name: locomo-session-v1
  sha256: e0794dcc06e0bad7270adbc16e4d109d183355c596cef2423dbdb69d957e6e6f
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
  ndcg@10: 0.8005
  ndcg@5: 0.7769
  recall@5: 0.8618
  recall@10: 0.926
  mrr: 0.7772
  success@5: 0.9079
  complete@10: 0.8882
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
