format: 1
manifest:
  name: chat-50k-v2
  sha256: 2003325abddff0566577d511c96ddf89b13720a7bfb36ea200aefb423b978c7a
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
  correct@20: 0.2581
  correct@5: 0.1863
  correct@100: 0.2604
  incorrect@20: 0.0625
  complete@20: 0.1627
  characters: 4000.0
  auroc: 0.522
  leaks: 0
tuned_on: dev
reported:
  egress: none
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 395.0
  disk_mb: 9.6
  embedder_cached: true
