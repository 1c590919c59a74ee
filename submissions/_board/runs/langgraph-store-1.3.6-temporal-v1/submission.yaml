format: 1
manifest:
  name: temporal-v1
  sha256: 9b2b1a45278be1a3ea2d19dc4587a46aa6d8945c0b10540e8da816838509fd29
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
  precedence@5: 0.2843
  complete@5: 0.9392
  ndcg@10: 0.6433
  recall@5: 0.9392
  mrr: 0.5271
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
  ingest_s: 20.084
  query_ms_p50: 12.886
