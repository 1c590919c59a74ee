format: 1
manifest:
  name: chat-200k-v1
  sha256: 11245bc955d0222bcc9aa3383e1f9f76ff00ccbbf8ca7a02861ea3a454af157e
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
  complete@10: 0.476
  complete@5: 0.3766
  complete@20: 0.5016
  recall@10: 0.5773
  mrr: 0.4592
  precedence@10: 0.351
  misled@10: 0.1122
  characters: 1523.8347
  leaks: 0
  selective@10: 0.0
  false_answer: 1.0
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
