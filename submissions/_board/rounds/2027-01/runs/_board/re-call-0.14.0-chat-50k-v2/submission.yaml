format: 1
manifest:
  name: round-2027-01
  sha256: 600318a3b504b9132cdf14e91a3d6f1e3b5e83d5728599741bc80f0a6f56b79d
submitter: _board
system:
  name: re-call
  version: 0.14.0
  url: https://github.com/GiulioDER/RE-call
  licence: PolyForm-Noncommercial-1.0.0
  description: Run by the board, not by RE-call's makers. Hybrid trusted search, calibrated by its own
    question generator, without its optional reranker. Its optional entailment judge, which its makers
    prescribe for near misses, is off.
  config:
    reranker: false
    entailment_judge: false
    mode: trusted_search, development policy
    calibration: offline generator, for each tenant
    candidates_per_leg: 20
    chunk_chars: 800
    postgresql: "18.6"
    pgvector: 0.8.1
  capabilities:
    tenants: native
    delete: native
    as_of: native
    known_as_of: adapter
    abstain: native
    conflict: unsupported
    persist: native
    concurrent: native
  cites: item
  source:
    folder: submissions/_board/systems/re-call-3
    sha256: 4ea42314ff80fae21a6352a2403584e699d857b005e17c27bcb9230e68863ca7
scores:
  correct@20: 0.571
  correct@5: 0.4383
  correct@100: 0.5725
  incorrect@20: 0.1096
  complete@20: 0.5767
  characters: 2911.6759
  auroc: 0.5297
  leaks: 0
tuned_on: none
reported:
  ingest_s: 149.135
  query_ms_p50: 30.066
  query_ms_p95: 37.96
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 155.8
  disk_mb: 78.9
