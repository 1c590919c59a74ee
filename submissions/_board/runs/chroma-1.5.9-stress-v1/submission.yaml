format: 1
manifest:
  name: stress-v1
  sha256: 62157a85fe8144c838c5bbf250b12933e99a257b56b7c01281f029e575f51448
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
  precedence@5: 0.2681
  complete@5: 0.6694
  ndcg@10: 0.6505
  recall@5: 0.7667
  mrr: 0.6191
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 135.43
  query_ms_p50: 14.241
