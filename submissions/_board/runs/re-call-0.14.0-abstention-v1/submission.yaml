format: 1
manifest:
  name: abstention-v1
  sha256: 0e658a38ee3fe1c59e4f45a4b2fb4dd170e768165eab2ce30df28e284c0c7b10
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
  selective@5: 0.1519
  utility@5: 0.1519
  false_answer: 0.8481
  false_abstain: 0.0
  success@5: 1.0
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 26.352
  query_ms_p50: 16.322
