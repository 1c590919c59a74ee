format: 1
manifest:
  name: beam-100k-v1
  sha256: 868d922021a6a8ad936370d0c448e79f78932d37596b6925c43dfbadb1268e23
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
  ndcg@10: 0.4441
  ndcg@5: 0.4208
  recall@5: 0.4654
  recall@10: 0.5288
  recall@20: 0.6253
  mrr: 0.5014
  success@5: 0.6451
  complete@10: 0.4141
  selective@5: 0.0
  false_answer: 1.0
  false_abstain: 0.0
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
