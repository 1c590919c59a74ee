format: 1
manifest:
  name: round-2027-01
  sha256: 600318a3b504b9132cdf14e91a3d6f1e3b5e83d5728599741bc80f0a6f56b79d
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
  correct@20: 0.5509
  correct@5: 0.4352
  correct@100: 0.5525
  incorrect@20: 0.0988
  complete@20: 0.5168
  characters: 2886.8241
  leaks: 0
tuned_on: none
reported:
  ingest_s: 494.886
  query_ms_p50: 22.104
  query_ms_p95: 28.562
  peak_mb: 338.3
  disk_mb: 8.2
