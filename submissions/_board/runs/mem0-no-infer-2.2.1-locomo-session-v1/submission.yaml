format: 1
manifest:
  name: locomo-session-v1
  sha256: e0794dcc06e0bad7270adbc16e4d109d183355c596cef2423dbdb69d957e6e6f
submitter: _board
system:
  name: mem0-no-infer
  version: 2.2.1
  url: https://github.com/mem0ai/mem0
  licence: Apache-2.0
  description: 'Run by the board, not by mem0''s makers, with add(infer=False): items are stored verbatim
    and found by mem0''s blend of vectors and BM25. mem0''s default mode, in which an LLM extracts facts,
    is unmeasured.'
  config:
    embedder: Xenova/all-MiniLM-L6-v2
    truncation: 512 word pieces
    mode: infer=False
    store: Qdrant, embedded, in memory
    ranking: 'search defaults: vector candidates above 0.1, rescored with BM25'
    lexical: fastembed BM25 over en_core_web_sm lemmas, English stop words from bm25s
    tenancy: a user_id each
    time: ignored
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
    abstain: unsupported
    conflict: unsupported
  cites: item
  source:
    folder: submissions/_board/systems/mem0-no-infer
    sha256: f0e9a3537a2bb384ed251135947919bdfeb4d7b3cb88175d9453556011b8cddb
scores:
  ndcg@10: 0.7814
  ndcg@5: 0.7585
  recall@5: 0.8379
  recall@10: 0.9003
  mrr: 0.7606
  success@5: 0.8842
  complete@10: 0.8624
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 135.191
  query_ms_p50: 65.778
