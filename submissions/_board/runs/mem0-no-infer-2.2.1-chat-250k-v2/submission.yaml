format: 1
manifest:
  name: chat-250k-v2
  sha256: 15be91709631a1aa0ae1f8fc88363607f37bc50519020160c1dd549c2713622b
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
  correct@20: 0.4549
  correct@5: 0.3854
  correct@100: 0.456
  incorrect@20: 0.1678
  complete@20: 0.4034
  characters: 1841.8125
  auroc: 0.557
  leaks: 0
tuned_on: none
reported:
  egress: none
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 389.4
  disk_mb: 43.0
  embedder_cached: true
