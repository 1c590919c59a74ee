format: 1
manifest:
  name: chat-privacy-v1
  sha256: 6eb8047cef9ddb1838812a3816cee68926b1db69513d04444d2d1031fa9ffa08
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
  clean@10: 0.7083
  complete@10: 0.7083
  complete@5: 0.6512
  complete@20: 0.7515
  recall@10: 0.7585
  mrr: 0.5629
  precedence@10: 0.5602
  misled@10: 0.0093
  characters: 2180.9609
  leaks: 0
tuned_on: none
reported:
  egress: none
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 320.7
  disk_mb: 2.0
  embedder_cached: true
