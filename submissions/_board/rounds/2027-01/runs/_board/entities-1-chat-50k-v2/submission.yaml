format: 1
manifest:
  name: round-2027-01
  sha256: 600318a3b504b9132cdf14e91a3d6f1e3b5e83d5728599741bc80f0a6f56b79d
submitter: _board
system:
  name: entities
  version: "1"
  licence: MIT
  description: 'The board''s baseline: sentences filed by person and ranked by shared words. Its rules
    were written knowing the shape of the chat worlds.'
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
    abstain: unsupported
    conflict: unsupported
  cites: item
  source:
    baseline: entities
scores:
  correct@20: 0.5262
  correct@5: 0.4398
  correct@100: 0.6096
  incorrect@20: 0.0586
  complete@20: 0.4727
  characters: 3949.5139
  leaks: 0
tuned_on: dev
reported:
  ingest_s: 0.29
  query_ms_p50: 0.431
  query_ms_p95: 0.72
  peak_mb: 22.0
  disk_mb: 0.0
