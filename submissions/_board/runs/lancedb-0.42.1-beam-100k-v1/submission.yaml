format: 1
manifest:
  name: beam-100k-v1
  sha256: 868d922021a6a8ad936370d0c448e79f78932d37596b6925c43dfbadb1268e23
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
  ndcg@10: 0.4124
  ndcg@5: 0.3742
  recall@5: 0.4075
  recall@10: 0.5136
  recall@20: 0.6078
  mrr: 0.4681
  success@5: 0.5887
  complete@10: 0.3803
  selective@5: 0.0
  false_answer: 1.0
  false_abstain: 0.0
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
