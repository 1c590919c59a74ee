format: 1
manifest:
  name: chat-privacy-v1
  sha256: 6eb8047cef9ddb1838812a3816cee68926b1db69513d04444d2d1031fa9ffa08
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
  clean@10: 0.7083
  complete@10: 0.7083
  complete@5: 0.6265
  complete@20: 0.7577
  recall@10: 0.7585
  mrr: 0.5417
  precedence@10: 0.5617
  misled@10: 0.0154
  characters: 2198.7424
  leaks: 0
tuned_on: none
reported:
  egress: none
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 146.8
  disk_mb: 74.8
  embedder_cached: true
