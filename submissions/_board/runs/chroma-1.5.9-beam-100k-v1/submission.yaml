format: 1
manifest:
  name: beam-100k-v1
  sha256: 868d922021a6a8ad936370d0c448e79f78932d37596b6925c43dfbadb1268e23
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
  ndcg@10: 0.4298
  ndcg@5: 0.3945
  recall@5: 0.4409
  recall@10: 0.538
  recall@20: 0.6256
  mrr: 0.4819
  success@5: 0.631
  complete@10: 0.4225
  selective@5: 0.0
  false_answer: 1.0
  false_abstain: 0.0
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
