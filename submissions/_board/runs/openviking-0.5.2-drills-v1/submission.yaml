format: 1
manifest:
  name: drills-v1
  sha256: 0fe066aed1c8e7234c84df55128b64e202d30aa37174f70e6aa606bf2fce831e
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
  passed@20: 0.7667
  leaks: 0
tuned_on: none
reported:
  egress: none
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 511.4
  disk_mb: 12.1
  embedder_cached: true
