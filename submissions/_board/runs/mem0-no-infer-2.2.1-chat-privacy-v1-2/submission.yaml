format: 1
manifest:
  name: chat-privacy-v1
  sha256: 6eb8047cef9ddb1838812a3816cee68926b1db69513d04444d2d1031fa9ffa08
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
  clean@10: 0.7176
  complete@10: 0.7176
  complete@5: 0.6512
  complete@20: 0.7577
  recall@10: 0.7708
  mrr: 0.5774
  precedence@10: 0.5648
  misled@10: 0.0031
  characters: 1984.3447
  leaks: 0
tuned_on: none
reported:
  egress: none
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 300.5
  disk_mb: 3.7
  embedder_cached: true
