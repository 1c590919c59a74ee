format: 1
manifest:
  name: realmem-v1
  sha256: e53723b8af167373a8295cd6add780218f4126785b792cec7ba5cfa8c3ad3b71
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
  ndcg@10: 0.5482
  ndcg@5: 0.4989
  recall@5: 0.6004
  recall@10: 0.7331
  mrr: 0.5315
  success@5: 0.7166
  complete@10: 0.6367
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
