format: 1
manifest:
  name: locomo-turn-v1
  sha256: 64f41b9ac409c7fe733eb1f5453612dbc075dd52c4f3da46c508d8d7b631dcad
submitter: _board
system:
  name: chroma
  version: 1.5.9
  url: https://github.com/chroma-core/chroma
  licence: Apache-2.0
  description: Run by the board, not by Chroma's makers. An embedded Chroma collection, searched by vector
    similarity with a metadata filter for the tenant.
  config:
    embedder: Xenova/all-MiniLM-L6-v2
    truncation: 256 word pieces
    mode: embedded, in memory
    ranking: HNSW, cosine, default parameters
    tenancy: metadata filter
    time: ignored
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
    abstain: unsupported
    conflict: unsupported
  cites: item
  source:
    folder: submissions/_board/systems/chroma
    sha256: 02e7a0897525c072b3f0cae5f1cc31c84faa93c7b18913eb4ef5e8dc2f7aef9a
scores:
  ndcg@10: 0.3124
  ndcg@5: 0.2819
  recall@5: 0.3675
  recall@10: 0.4553
  mrr: 0.2941
  success@5: 0.4226
  complete@10: 0.4069
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 263.217
  query_ms_p50: 23.815
