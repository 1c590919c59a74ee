format: 1
manifest:
  name: round-2027-01
  sha256: 600318a3b504b9132cdf14e91a3d6f1e3b5e83d5728599741bc80f0a6f56b79d
submitter: _board
system:
  name: random
  version: "1"
  licence: MIT
  description: 'The board''s baseline: the tenant''s items in a seeded random order.'
  config:
    seed: 0
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
  cites: item
  source:
    baseline: random
scores:
  correct@20: 0.1312
  correct@5: 0.1265
  correct@100: 0.1312
  incorrect@20: 0.0062
  complete@20: 0.0123
  characters: 2485.6929
  leaks: 0
tuned_on: none
reported:
  ingest_s: 0.4
  query_ms_p50: 0.325
  query_ms_p95: 0.392
  peak_mb: 16.4
  disk_mb: 0.0
