format: 1
manifest:
  name: chat-50k-v2
  sha256: 2003325abddff0566577d511c96ddf89b13720a7bfb36ea200aefb423b978c7a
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
  correct@20: 0.5532
  correct@5: 0.4641
  correct@100: 0.5544
  incorrect@20: 0.0833
  complete@20: 0.5093
  characters: 3046.7361
  leaks: 0
tuned_on: none
reported:
  egress: none
  peak_mb: 336.6
  disk_mb: 7.8
