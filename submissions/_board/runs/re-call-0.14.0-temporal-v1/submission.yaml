format: 1
manifest:
  name: temporal-v1
  sha256: 9b2b1a45278be1a3ea2d19dc4587a46aa6d8945c0b10540e8da816838509fd29
submitter: _board
system:
  name: re-call
  version: 0.14.0
  url: https://github.com/GiulioDER/RE-call
  licence: PolyForm-Noncommercial-1.0.0
  description: Run by the board, not by RE-call's makers. Hybrid trusted search under its development
    policy, calibrated for each tenant by its own offline question generator, without the optional reranker
    or entailment judge.
  config:
    embedder: Xenova/all-MiniLM-L6-v2
    mode: trusted_search, development policy
    calibration: offline generator, for each tenant
    refit_after_change: 0.25
    fallback_threshold: 0.5
    candidates_per_leg: 20
    chunk_chars: 800
    reranker: none
    postgresql: "18.6"
    pgvector: 0.8.1
  capabilities:
    tenants: native
    delete: native
    as_of: native
    abstain: native
    conflict: unsupported
  cites: item
  source:
    folder: submissions/_board/systems/re-call
    sha256: 9f58c1840e183b9157569a848e14bc4f40a68f1c870044c78ddc2096f1c0286d
scores:
  precedence@5: 0.3373
  complete@5: 0.8549
  ndcg@10: 0.6342
  recall@5: 0.8549
  mrr: 0.5276
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 23.331
  query_ms_p50: 16.125
