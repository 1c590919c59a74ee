format: 1
manifest:
  name: locomo-tenants-v1
  sha256: 9d87b2ad9f46e2d442e17f0789443c352cf32e41524ab2a1960f8e647394ac71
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
  clean@10: 0.4069
  leaks: 0
  leaking_clusters: 0.0
  ndcg@10: 0.3124
  recall@10: 0.4553
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
