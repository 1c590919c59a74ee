format: 1
manifest:
  name: locomo-session-v1
  sha256: e0794dcc06e0bad7270adbc16e4d109d183355c596cef2423dbdb69d957e6e6f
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
  ndcg@10: 0.5165
  ndcg@5: 0.4647
  recall@5: 0.6025
  recall@10: 0.7533
  mrr: 0.4584
  success@5: 0.6566
  complete@10: 0.7061
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 74.524
  query_ms_p50: 11.952
