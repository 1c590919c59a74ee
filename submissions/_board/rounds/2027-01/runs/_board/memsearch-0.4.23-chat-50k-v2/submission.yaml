format: 1
manifest:
  name: round-2027-01
  sha256: 600318a3b504b9132cdf14e91a3d6f1e3b5e83d5728599741bc80f0a6f56b79d
submitter: _board
system:
  name: memsearch
  version: 0.4.23
  url: https://github.com/zilliztech/memsearch
  licence: MIT
  description: Run by the board, not by memsearch's makers, through its Python API. Items are appended
    verbatim to daily Markdown logs, and found by its default fusion of vectors and BM25. Its plugins
    for coding agents have an LLM summarise each turn first.
  config:
    mode: vector and keyword search, fused (RRF)
    store: Markdown files and Milvus Lite
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
    known_as_of: unsupported
    abstain: unsupported
    conflict: unsupported
    persist: native
    concurrent: unsupported
  cites: item
  source:
    folder: submissions/_board/systems/memsearch
    sha256: be997a7d5ced1b0b85993d4a3a8225e8fceec1d214375c0eb73adc9a321256d1
scores:
  correct@20: 0.5664
  correct@5: 0.4414
  correct@100: 0.5664
  incorrect@20: 0.0988
  complete@20: 0.552
  characters: 1992.2083
  auroc: 0.5132
  leaks: 0
tuned_on: none
reported:
  ingest_s: 207.966
  query_ms_p50: 375.22
  query_ms_p95: 556.204
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 382.3
  disk_mb: 4.4
