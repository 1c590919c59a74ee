format: 1
manifest:
  name: chat-250k-v2
  sha256: 15be91709631a1aa0ae1f8fc88363607f37bc50519020160c1dd549c2713622b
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
  correct@20: 0.4676
  correct@5: 0.3831
  correct@100: 0.4676
  incorrect@20: 0.1678
  complete@20: 0.4034
  characters: 1815.8368
  auroc: 0.5469
  leaks: 0
tuned_on: none
reported:
  egress: none
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 573.8
  disk_mb: 73.9
