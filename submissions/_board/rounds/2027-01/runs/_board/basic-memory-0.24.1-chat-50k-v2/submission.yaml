format: 1
manifest:
  name: round-2027-01
  sha256: 600318a3b504b9132cdf14e91a3d6f1e3b5e83d5728599741bc80f0a6f56b79d
submitter: _board
system:
  name: basic-memory
  version: 0.24.1
  url: https://github.com/basicmachines-co/basic-memory
  licence: AGPL-3.0-or-later
  description: Run by the board, not by Basic Memory's makers. Each session is a verbatim Markdown note,
    as in their own benchmarks, found by its hybrid search with no similarity floor. No agent writes observations
    or relations.
  config:
    mode: a note for each session; hybrid search
    min_similarity: 0
  capabilities:
    tenants: native
    delete: adapter
    as_of: unsupported
    known_as_of: adapter
    abstain: unsupported
    conflict: unsupported
    persist: native
    concurrent: native
  source:
    folder: submissions/_board/systems/basic-memory
    sha256: 136135913b325de0ee46168b54566f85d66e797e77467507a78d00f513b864c1
scores:
  correct@20: 0.3148
  correct@5: 0.2253
  correct@100: 0.3148
  incorrect@20: 0.0525
  complete@20: 0.2346
  characters: 4000.0
  auroc: 0.4647
  leaks: 0
tuned_on: dev
reported:
  ingest_s: 775.057
  query_ms_p50: 182.174
  query_ms_p95: 231.831
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 407.3
  disk_mb: 9.5
