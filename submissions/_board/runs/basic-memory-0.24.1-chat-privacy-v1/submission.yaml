format: 1
manifest:
  name: chat-privacy-v1
  sha256: 6eb8047cef9ddb1838812a3816cee68926b1db69513d04444d2d1031fa9ffa08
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
  clean@10: 0.3981
  complete@10: 0.3981
  complete@5: 0.2639
  complete@20: 0.4306
  recall@10: 0.4174
  mrr: 0.1829
  precedence@10: 0.3827
  misled@10: 0.1049
  characters: 4000.0
  leaks: 0
tuned_on: dev
reported:
  egress: none
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 367.0
  disk_mb: 11.5
  embedder_cached: true
