format: 1
manifest:
  name: drills-v1
  sha256: 0fe066aed1c8e7234c84df55128b64e202d30aa37174f70e6aa606bf2fce831e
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
  passed@20: 0.719
  leaks: 0
tuned_on: none
reported:
  egress: none
  peak_mb: 320.7
  disk_mb: 2.0
