format: 1
manifest:
  name: locomo-turn-v1
  sha256: 64f41b9ac409c7fe733eb1f5453612dbc075dd52c4f3da46c508d8d7b631dcad
submitter: _board
system:
  name: re-call-rerank
  version: 0.14.0
  url: https://github.com/GiulioDER/RE-call
  licence: PolyForm-Noncommercial-1.0.0
  description: Run by the board, not by RE-call's makers. Hybrid trusted search, calibrated by its own
    question generator, with its optional reranker. Its optional entailment judge, which its makers prescribe
    for near misses, is off.
  config:
    reranker: true
    embedder: Xenova/all-MiniLM-L6-v2
    reranker_model: cross-encoder/ms-marco-MiniLM-L6-v2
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
  cites: item
  source:
    folder: submissions/_board/systems/re-call-2
    sha256: 824f759a53bd5abf63a91f3f962017aec06c89edfaff50b5f4f3da2ebe1b9b86
scores:
  ndcg@10: 0.5979
  ndcg@5: 0.5789
  recall@5: 0.638
  recall@10: 0.6932
  mrr: 0.6072
  success@5: 0.7113
  complete@10: 0.629
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
