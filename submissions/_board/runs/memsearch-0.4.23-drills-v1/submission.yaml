format: 1
manifest:
  name: drills-v1
  sha256: 0fe066aed1c8e7234c84df55128b64e202d30aa37174f70e6aa606bf2fce831e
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
  passed@20: 0.9619
  leaks: 0
tuned_on: none
reported:
  egress: none
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 310.9
  disk_mb: 1.8
  embedder_cached: true
