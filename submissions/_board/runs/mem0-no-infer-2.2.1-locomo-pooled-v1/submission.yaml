format: 1
manifest:
  name: locomo-pooled-v1
  sha256: 86a44bbdab07b0f6ddeedb117ed2d4880ab639b3af09477b8623573d0367e418
submitter: _board
system:
  name: mem0-no-infer
  version: 2.2.1
  url: https://github.com/mem0ai/mem0
  licence: Apache-2.0
  description: 'Run by the board, not by mem0''s makers, with add(infer=False): items are stored verbatim
    and found by mem0''s blend of vectors and BM25. This is not mem0''s default mode, in which an LLM
    extracts facts.'
  config:
    embedder: Xenova/all-MiniLM-L6-v2
    truncation: 512 word pieces
    mode: no LLM (infer=False)
    store: Qdrant, embedded, in memory
    ranking: 'search defaults: vector candidates above 0.1, rescored with BM25'
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
    known_as_of: adapter
    abstain: unsupported
    conflict: unsupported
  cites: item
  source:
    folder: submissions/_board/systems/mem0-no-infer-2
    sha256: 2479e0dd6510702b22a0450aa3fbece5edf7fe03fc8d43b192cf69ebacaa86ce
scores:
  ndcg@10: 0.3671
  ndcg@5: 0.3381
  recall@5: 0.4367
  recall@10: 0.5217
  mrr: 0.3466
  success@5: 0.4951
  complete@10: 0.469
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
