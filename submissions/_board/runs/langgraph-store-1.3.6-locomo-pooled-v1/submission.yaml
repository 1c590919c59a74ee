format: 1
manifest:
  name: locomo-pooled-v1
  sha256: 86a44bbdab07b0f6ddeedb117ed2d4880ab639b3af09477b8623573d0367e418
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
  ndcg@10: 0.2957
  ndcg@5: 0.266
  recall@5: 0.346
  recall@10: 0.4317
  mrr: 0.279
  success@5: 0.3971
  complete@10: 0.3847
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
