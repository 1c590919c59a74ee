format: 1
manifest:
  name: locomo-turn-v1
  sha256: 64f41b9ac409c7fe733eb1f5453612dbc075dd52c4f3da46c508d8d7b631dcad
submitter: _board
system:
  name: openviking
  version: 0.5.2
  url: https://github.com/volcengine/OpenViking
  licence: AGPL-3.0
  description: 'Run by the board, not by OpenViking''s makers, with processing_mode=vectors_only: items
    are stored verbatim as files and found by vector similarity. This is not OpenViking''s default mode,
    in which an LLM extracts memories and summarises folders.'
  config:
    mode: no LLM (processing_mode=vectors_only)
    store: local files and local vector index
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
    known_as_of: unsupported
    abstain: unsupported
    conflict: unsupported
    persist: native
    concurrent: native
  cites: item
  source:
    folder: submissions/_board/systems/openviking
    sha256: 6ba474cb2121ad138329ea86885241924c1d646f072e376bec2d6c27d901fb06
scores:
  ndcg@10: 0.3123
  ndcg@5: 0.2825
  recall@5: 0.3684
  recall@10: 0.4541
  mrr: 0.2945
  success@5: 0.4226
  complete@10: 0.4063
tuned_on: none
reported:
  egress: none
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 522.1
  disk_mb: 15.7
  embedder_cached: true
