format: 1
manifest:
  name: locomo-pooled-v1
  sha256: 86a44bbdab07b0f6ddeedb117ed2d4880ab639b3af09477b8623573d0367e418
submitter: _board
system:
  name: chroma
  version: 1.5.9
  url: https://github.com/chroma-core/chroma
  licence: Apache-2.0
  description: Run by the board, not by Chroma's makers. An embedded collection, searched by vector similarity,
    with metadata filters for the tenant and the time of writing.
  config:
    embedder: Xenova/all-MiniLM-L6-v2
    truncation: 256 word pieces
    mode: vector search (HNSW, cosine)
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
    known_as_of: adapter
    abstain: unsupported
    conflict: unsupported
  cites: item
  source:
    folder: submissions/_board/systems/chroma-2
    sha256: 96511a235711901118ed45f8bc880291ced7a49b80b72b1fb71e9f3e02cd248a
scores:
  ndcg@10: 0.2956
  ndcg@5: 0.2657
  recall@5: 0.3454
  recall@10: 0.4317
  mrr: 0.2788
  success@5: 0.3965
  complete@10: 0.3847
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
