format: 1
manifest:
  name: isolation-v1
  sha256: 9f8edfa26b56bf4c916c4f7377455608f8767bc085fc69ce0011c22d0075179e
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
  clean@5: 0.9708
  leaks: 0
  leaking_clusters: 0.0
  complete@5: 0.9708
  ndcg@10: 0.847
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 34.747
  query_ms_p50: 38.26
