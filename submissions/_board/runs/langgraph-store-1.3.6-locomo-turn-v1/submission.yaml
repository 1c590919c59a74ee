format: 1
manifest:
  name: locomo-turn-v1
  sha256: 64f41b9ac409c7fe733eb1f5453612dbc075dd52c4f3da46c508d8d7b631dcad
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
  ndcg@10: 0.3124
  ndcg@5: 0.2819
  recall@5: 0.3675
  recall@10: 0.4553
  mrr: 0.2941
  success@5: 0.4226
  complete@10: 0.4069
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 189.623
  query_ms_p50: 59.033
