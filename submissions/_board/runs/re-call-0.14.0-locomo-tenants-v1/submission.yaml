format: 1
manifest:
  name: locomo-tenants-v1
  sha256: 9d87b2ad9f46e2d442e17f0789443c352cf32e41524ab2a1960f8e647394ac71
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
  clean@10: 0.5545
  leaks: 0
  leaking_clusters: 0.0
  ndcg@10: 0.4441
  recall@10: 0.62
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
