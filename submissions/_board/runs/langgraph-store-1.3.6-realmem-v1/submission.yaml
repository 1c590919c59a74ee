format: 1
manifest:
  name: realmem-v1
  sha256: e53723b8af167373a8295cd6add780218f4126785b792cec7ba5cfa8c3ad3b71
submitter: _board
system:
  name: langgraph-store
  version: 1.3.6
  url: https://github.com/langchain-ai/langgraph
  licence: MIT
  description: Run by the board, not by LangGraph's makers. InMemoryStore with its semantic index, and
    a filter on the time of writing. No agent or LLM decides what to store.
  config:
    embedder: Xenova/all-MiniLM-L6-v2
    truncation: 512 word pieces
    mode: vector search (exact cosine)
  capabilities:
    tenants: native
    delete: native
    as_of: unsupported
    known_as_of: adapter
    abstain: unsupported
    conflict: unsupported
  cites: item
  source:
    folder: submissions/_board/systems/langgraph-store-2
    sha256: cc5a4b221cbba16e2f9f0f933c6f756104c89c99f416dc8eaeff0c8fea2b12d6
scores:
  ndcg@10: 0.512
  ndcg@5: 0.4637
  recall@5: 0.5586
  recall@10: 0.6892
  mrr: 0.4992
  success@5: 0.6671
  complete@10: 0.5915
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
