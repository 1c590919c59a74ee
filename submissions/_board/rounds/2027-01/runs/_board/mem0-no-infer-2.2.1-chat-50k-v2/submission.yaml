format: 1
manifest:
  name: round-2027-01
  sha256: 600318a3b504b9132cdf14e91a3d6f1e3b5e83d5728599741bc80f0a6f56b79d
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
    mode: no LLM (infer=False)
    store: Qdrant, embedded, on disk
    ranking: 'search defaults: vector candidates above 0.1, rescored with BM25'
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
    known_as_of: adapter
    abstain: unsupported
    conflict: unsupported
    persist: native
    concurrent: unsupported
  cites: item
  source:
    folder: submissions/_board/systems/mem0-no-infer-3
    sha256: 96fafb01f3f15390523cd896d5bef0a8dba8905d11e6f6e6e73753affb195895
scores:
  correct@20: 0.5448
  correct@5: 0.446
  correct@100: 0.5463
  incorrect@20: 0.0988
  complete@20: 0.5203
  characters: 1861.5448
  auroc: 0.5438
  leaks: 0
tuned_on: none
reported:
  ingest_s: 454.588
  query_ms_p50: 98.259
  query_ms_p95: 160.954
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 331.8
  disk_mb: 9.4
