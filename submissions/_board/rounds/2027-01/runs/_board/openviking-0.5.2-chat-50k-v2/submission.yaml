format: 1
manifest:
  name: round-2027-01
  sha256: 600318a3b504b9132cdf14e91a3d6f1e3b5e83d5728599741bc80f0a6f56b79d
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
  correct@20: 0.5463
  correct@5: 0.4414
  correct@100: 0.5463
  incorrect@20: 0.1003
  complete@20: 0.5115
  characters: 1652.1451
  auroc: 0.5256
  leaks: 0
tuned_on: none
reported:
  ingest_s: 774.912
  query_ms_p50: 54.506
  query_ms_p95: 71.142
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 553.7
  disk_mb: 26.3
