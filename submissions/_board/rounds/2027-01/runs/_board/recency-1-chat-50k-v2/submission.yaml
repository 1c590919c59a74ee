format: 1
manifest:
  name: round-2027-01
  sha256: 600318a3b504b9132cdf14e91a3d6f1e3b5e83d5728599741bc80f0a6f56b79d
submitter: _board
system:
  name: recency
  version: "1"
  licence: MIT
  description: 'The board''s baseline: the items written last, whatever the query.'
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
  cites: item
  source:
    baseline: recency
scores:
  correct@20: 0.1404
  correct@5: 0.1343
  correct@100: 0.1404
  incorrect@20: 0.0
  complete@20: 0.0282
  characters: 2651.3333
  leaks: 0
tuned_on: none
reported:
  ingest_s: 0.374
  query_ms_p50: 0.24
  query_ms_p95: 0.299
  peak_mb: 15.4
  disk_mb: 0.0
