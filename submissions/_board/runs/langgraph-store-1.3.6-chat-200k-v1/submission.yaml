format: 1
manifest:
  name: chat-200k-v1
  sha256: 11245bc955d0222bcc9aa3383e1f9f76ff00ccbbf8ca7a02861ea3a454af157e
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
  complete@10: 0.4583
  complete@5: 0.367
  complete@20: 0.4696
  recall@10: 0.5552
  mrr: 0.4403
  precedence@10: 0.3365
  misled@10: 0.117
  characters: 1494.4798
  leaks: 0
  selective@10: 0.0
  false_answer: 1.0
tuned_on: none
reported:
  llm_calls: 0
  tokens: 0
  cost_usd: 0.0
  egress: none
