format: 1
manifest:
  name: chat-50k-v2
  sha256: 2003325abddff0566577d511c96ddf89b13720a7bfb36ea200aefb423b978c7a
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
  correct@20: 0.5752
  correct@5: 0.434
  correct@100: 0.5787
  incorrect@20: 0.0822
  complete@20: 0.5489
  characters: 2258.9757
  auroc: 0.5534
  leaks: 0
tuned_on: none
reported:
  egress: none
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 409.5
  disk_mb: 4.3
  embedder_cached: true
