format: 1
name: mcp-memory-service
adapter: adapter.py:McpMemoryService
requirements: requirements.txt
embedder: true
variables:
  MCP_MEMORY_BASE_DIR: "{home}/service"
  MCP_EXTERNAL_EMBEDDING_URL: "{llm_url}/embeddings"
  MCP_EXTERNAL_EMBEDDING_API_KEY: "{llm_key}"
  MCP_EXTERNAL_EMBEDDING_MODEL: "{embedding_model}"
  TZ: UTC
