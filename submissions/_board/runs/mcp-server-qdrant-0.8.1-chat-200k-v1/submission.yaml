format: 1
manifest:
  name: chat-200k-v1
  sha256: 11245bc955d0222bcc9aa3383e1f9f76ff00ccbbf8ca7a02861ea3a454af157e
submitter: _board
system:
  name: mcp-server-qdrant
  version: 0.8.1
  url: https://github.com/qdrant/mcp-server-qdrant
  licence: Apache-2.0
  description: 'Run by the board, not by Qdrant''s makers. Their MCP memory server, entered with no code:
    vector search over verbatim items. It returns text, with no ids or scores.'
  capabilities:
    tenants: native
    delete: unsupported
    as_of: unsupported
    known_as_of: unsupported
    abstain: unsupported
    conflict: unsupported
  source:
    folder: submissions/_board/systems/qdrant-mcp
    sha256: 29b53ddaea3cdabea0dbea9630b3d358fa55d1dce0f40b3416e8e0866b757123
scores:
  complete@10: 0.4583
  complete@5: 0.367
  complete@20: 0.4696
  recall@10: 0.5552
  mrr: 0.4403
  precedence@10: 0.3365
  misled@10: 0.117
  characters: 2594.4798
  leaks: 0
  selective@10: 0.0
  false_answer: 1.0
tuned_on: none
reported:
  egress: none
