format: 1
manifest:
  name: chat-250k-v2
  sha256: 15be91709631a1aa0ae1f8fc88363607f37bc50519020160c1dd549c2713622b
submitter: _board
system:
  name: mcp-server-qdrant
  version: 0.8.1
  url: https://github.com/qdrant/mcp-server-qdrant
  licence: Apache-2.0
  description: 'Run by the board, not by Qdrant''s makers. Their MCP memory server, entered with no code:
    vector search over verbatim items, on disk. It returns text, with no ids or scores.'
  capabilities:
    tenants: native
    delete: unsupported
    as_of: unsupported
    known_as_of: unsupported
    abstain: unsupported
    conflict: unsupported
    persist: native
    concurrent: native
  source:
    folder: submissions/_board/systems/qdrant-mcp-2
    sha256: a5f19fc1840e80cb33d5566775e0b9527e1d827335802fe292a5975cfaa6adf8
scores:
  correct@20: 0.485
  correct@5: 0.3843
  correct@100: 0.485
  incorrect@20: 0.1632
  complete@20: 0.4259
  characters: 3029.1771
  leaks: 0
tuned_on: none
reported:
  egress: none
  peak_mb: 383.4
  disk_mb: 37.8
