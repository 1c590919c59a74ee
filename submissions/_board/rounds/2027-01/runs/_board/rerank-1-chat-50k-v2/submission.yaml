format: 1
manifest:
  name: round-2027-01
  sha256: 600318a3b504b9132cdf14e91a3d6f1e3b5e83d5728599741bc80f0a6f56b79d
submitter: _board
system:
  name: rerank
  version: "1"
  licence: MIT
  description: 'The board''s baseline: the best of hybrid, reordered by cross-encoder/ms-marco-MiniLM-L6-v2.'
  config:
    rrf: 60
    candidates: 100
    depth: 20
    passage_tokens: 64
    budget_tokens: 640
    quantised: true
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
    abstain: unsupported
    conflict: unsupported
  cites: item
  source:
    baseline: rerank
scores:
  correct@20: 0.5015
  correct@5: 0.4506
  correct@100: 0.5015
  incorrect@20: 0.1019
  complete@20: 0.4744
  characters: 1709.5679
  leaks: 0
tuned_on: none
reported:
  ingest_s: 191.426
  query_ms_p50: 151.456
  query_ms_p95: 209.828
  peak_mb: 348.7
  disk_mb: 0.0
