format: 1
name: basic-memory
adapter: adapter.py:BasicMemory
requirements: requirements.txt
python: "3.12"
embedder: true
variables:
  BASIC_MEMORY_SEMANTIC_EMBEDDING_PROVIDER: openai
  BASIC_MEMORY_SEMANTIC_EMBEDDING_API_BASE: "{llm_url}"
  BASIC_MEMORY_SEMANTIC_EMBEDDING_MODEL: "{embedding_model}"
  BASIC_MEMORY_SEMANTIC_EMBEDDING_DIMENSIONS: "384"
  BASIC_MEMORY_SEMANTIC_MIN_SIMILARITY: "0"
  BASIC_MEMORY_CONFIG_DIR: "{home}/store/index"
  BASIC_MEMORY_HOME: "{home}/store/main"
  # No request goes to its cloud, and there are no analytics or update checks.
  BASIC_MEMORY_FORCE_LOCAL: "true"
  BASIC_MEMORY_EXPLICIT_ROUTING: "true"
  BASIC_MEMORY_NO_PROMOS: "1"
  BASIC_MEMORY_AUTO_UPDATE: "false"
  BASIC_MEMORY_LOGFIRE_ENABLED: "false"
  FASTMCP_CHECK_FOR_UPDATES: "off"
  ORT_DISABLE_TELEMETRY: "1"
  TZ: UTC
