format: 1
manifest:
  name: chat-privacy-v1
  sha256: 6eb8047cef9ddb1838812a3816cee68926b1db69513d04444d2d1031fa9ffa08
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
  clean@10: 0.6667
  complete@10: 0.6667
  complete@5: 0.5772
  complete@20: 0.7454
  recall@10: 0.7114
  mrr: 0.5279
  precedence@10: 0.5525
  misled@10: 0.0463
  characters: 1566.5909
  leaks: 0
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
