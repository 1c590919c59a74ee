format: 1
manifest:
  name: locomo-tenants-v1
  sha256: 9d87b2ad9f46e2d442e17f0789443c352cf32e41524ab2a1960f8e647394ac71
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
  clean@10: 0.4069
  leaks: 0
  leaking_clusters: 0.0
  ndcg@10: 0.3124
  recall@10: 0.4553
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
