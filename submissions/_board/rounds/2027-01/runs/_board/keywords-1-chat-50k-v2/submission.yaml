format: 1
manifest:
  name: round-2027-01
  sha256: 600318a3b504b9132cdf14e91a3d6f1e3b5e83d5728599741bc80f0a6f56b79d
submitter: _board
system:
  name: keywords
  version: "1"
  licence: MIT
  description: 'The board''s baseline: BM25 over words of any script, with English stems and stop words.'
  config:
    k1: 1.2
    b: 0.75
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
  cites: item
  source:
    baseline: keywords
scores:
  correct@20: 0.4275
  correct@5: 0.3627
  correct@100: 0.429
  incorrect@20: 0.0571
  complete@20: 0.4092
  characters: 1554.0201
  leaks: 0
tuned_on: none
reported:
  ingest_s: 0.276
  query_ms_p50: 0.372
  query_ms_p95: 0.614
  peak_mb: 20.2
  disk_mb: 0.0
