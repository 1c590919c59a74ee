format: 1
manifest:
  name: round-2027-01
  sha256: 600318a3b504b9132cdf14e91a3d6f1e3b5e83d5728599741bc80f0a6f56b79d
submitter: _board
system:
  name: dense
  version: "1"
  licence: MIT
  description: 'The board''s baseline: exact cosine search over the vectors of Xenova/all-MiniLM-L6-v2.'
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
    abstain: unsupported
    conflict: unsupported
  cites: item
  source:
    baseline: dense
scores:
  correct@20: 0.5448
  correct@5: 0.4444
  correct@100: 0.5448
  incorrect@20: 0.1003
  complete@20: 0.5097
  characters: 1652.6836
  leaks: 0
tuned_on: none
reported:
  ingest_s: 182.401
  query_ms_p50: 8.138
  query_ms_p95: 10.364
  peak_mb: 205.9
  disk_mb: 0.0
