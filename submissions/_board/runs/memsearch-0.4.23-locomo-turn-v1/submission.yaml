format: 1
manifest:
  name: locomo-turn-v1
  sha256: 64f41b9ac409c7fe733eb1f5453612dbc075dd52c4f3da46c508d8d7b631dcad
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
  ndcg@10: 0.4302
  ndcg@5: 0.3958
  recall@5: 0.5028
  recall@10: 0.601
  mrr: 0.4067
  success@5: 0.5656
  complete@10: 0.5441
tuned_on: none
reported:
  egress: none
  embedding_model: all-MiniLM-L6-v2, served by memboard
  refused_calls: 0
  cut_off_calls: 0
  failed_share: 0.0
  peak_mb: 337.7
  disk_mb: 1.7
  embedder_cached: true
