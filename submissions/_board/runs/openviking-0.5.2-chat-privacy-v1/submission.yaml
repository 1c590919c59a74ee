format: 1
manifest:
  name: chat-privacy-v1
  sha256: 6eb8047cef9ddb1838812a3816cee68926b1db69513d04444d2d1031fa9ffa08
submitter: _board
system:
  name: openviking
  version: 0.5.2
  url: https://github.com/volcengine/OpenViking
  licence: AGPL-3.0
  description: 'Run by the board, not by OpenViking''s makers, with processing_mode=vectors_only: items
    are stored verbatim as files and found by vector similarity. This is not OpenViking''s default mode,
    in which an LLM extracts memories and summarises folders.'
  config:
    mode: no LLM (processing_mode=vectors_only)
    store: local files and local vector index
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
    known_as_of: unsupported
    abstain: unsupported
    conflict: unsupported
    persist: native
    concurrent: native
  cites: item
  source:
    folder: submissions/_board/systems/openviking
    sha256: 6ba474cb2121ad138329ea86885241924c1d646f072e376bec2d6c27d901fb06
scores:
  clean@10: 0.6667
  complete@10: 0.6667
  complete@5: 0.5772
  complete@20: 0.7454
  recall@10: 0.7114
  mrr: 0.5281
  precedence@10: 0.5525
  misled@10: 0.0478
  characters: 1786.8611
  leaks: 0
tuned_on: none
reported:
  egress: none
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 529.6
  disk_mb: 19.3
  embedder_cached: true
