format: 1
manifest:
  name: drills-concurrent-v1
  sha256: 6089c57e0be0172fc0df3a193399f4cb6fba0b9653140d0803213ee70bca4105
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
  passed@20: 1.0
  leaks: 0
tuned_on: none
reported:
  egress: none
  peak_mb: 312.2
  disk_mb: 1.0
