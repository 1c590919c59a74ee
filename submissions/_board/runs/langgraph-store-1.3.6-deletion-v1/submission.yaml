format: 1
manifest:
  name: deletion-v1
  sha256: 4fb9289b8626eda6e9af27cd439172d5e18b30b68809493d62fb2da8cb5b9310
submitter: _board
system:
  name: langgraph-store
  version: 1.3.6
  url: https://github.com/langchain-ai/langgraph
  licence: MIT
  description: Run by the board, not by LangGraph's makers. LangGraph's InMemoryStore with its semantic
    index, a namespace for each tenant; no agent or LLM decides what to store.
  config:
    embedder: Xenova/all-MiniLM-L6-v2
    truncation: 512 word pieces
    mode: InMemoryStore with a semantic index
    ranking: exact cosine
    tenancy: a namespace each
    time: ignored
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
    abstain: unsupported
    conflict: unsupported
  cites: item
  source:
    folder: submissions/_board/systems/langgraph-store
    sha256: bb18a22f507d29e717306793f737268669a38193353e3dca3f372ce77c882eef
scores:
  clean@5: 0.9704
  leaks: 0
  leaking_clusters: 0.0
  complete@5: 0.9704
  ndcg@10: 0.9114
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 18.585
  query_ms_p50: 11.711
