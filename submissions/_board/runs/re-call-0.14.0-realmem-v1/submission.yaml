format: 1
manifest:
  name: realmem-v1
  sha256: e53723b8af167373a8295cd6add780218f4126785b792cec7ba5cfa8c3ad3b71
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
    embedder: Xenova/all-MiniLM-L6-v2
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
  ndcg@10: 0.5473
  ndcg@5: 0.4951
  recall@5: 0.5951
  recall@10: 0.7362
  mrr: 0.5268
  success@5: 0.7067
  complete@10: 0.6389
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
