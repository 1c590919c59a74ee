format: 1
manifest:
  name: chat-200k-v1
  sha256: 11245bc955d0222bcc9aa3383e1f9f76ff00ccbbf8ca7a02861ea3a454af157e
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
  complete@10: 0.4583
  complete@5: 0.367
  complete@20: 0.4696
  recall@10: 0.5552
  mrr: 0.4403
  precedence@10: 0.3365
  misled@10: 0.117
  characters: 1494.4328
  leaks: 0
  selective@10: 0.0
  false_answer: 1.0
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
